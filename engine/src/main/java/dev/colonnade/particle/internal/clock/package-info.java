/** The state that the engine keeps for each emitter. */
@NullMarked
package dev.colonnade.particle.internal.clock;

import org.jspecify.annotations.NullMarked;
