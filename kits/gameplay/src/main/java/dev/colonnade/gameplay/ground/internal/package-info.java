/** Finds the ground and the water. */
@NullMarked
package dev.colonnade.gameplay.ground.internal;

import org.jspecify.annotations.NullMarked;
