/** Moves particles in frames, by their emitters' state. */
@NullMarked
package dev.colonnade.particle.internal;

import org.jspecify.annotations.NullMarked;
