/** The shapes of colliders, as immutable values that are checked when they are made. */
@NullMarked
package dev.colonnade.physics.shape;

import org.jspecify.annotations.NullMarked;
