/** Surroundings that the samples work out for themselves, so that they need no image files. */
@NullMarked
package dev.colonnade.samples.light;

import org.jspecify.annotations.NullMarked;
