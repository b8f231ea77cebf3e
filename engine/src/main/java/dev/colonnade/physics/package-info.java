/**
 * Runs the bodies, characters and joints of a simulation. The columns are the truth: each step, what a game has changed in
 * them goes to a back end's solver, and what that has moved comes back.
 */
@NullMarked
package dev.colonnade.physics;

import org.jspecify.annotations.NullMarked;
