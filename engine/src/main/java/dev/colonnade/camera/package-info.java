/**
 * Cameras that a player or a game steers. They run once a frame in real time, and are no part of a simulation. Space is
 * right-handed with +Y up, lengths are in metres and angles in radians.
 */
@NullMarked
package dev.colonnade.camera;

import org.jspecify.annotations.NullMarked;
