/** The physics stress sample: towers of boxes under a rain of bodies. */
@NullMarked
package dev.colonnade.samples.physics;

import org.jspecify.annotations.NullMarked;
