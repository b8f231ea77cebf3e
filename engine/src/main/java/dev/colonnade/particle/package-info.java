/** Particles. */
@NullMarked
package dev.colonnade.particle;

import org.jspecify.annotations.NullMarked;
