/** Draws colliders as lines. It only reads physics and the simulation. */
@NullMarked
package dev.colonnade.physics.debug;

import org.jspecify.annotations.NullMarked;
