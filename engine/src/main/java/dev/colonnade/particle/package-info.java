/** Particles. Their emitters are state; they themselves are only seen, and exist only while frames are drawn. */
@NullMarked
package dev.colonnade.particle;

import org.jspecify.annotations.NullMarked;
