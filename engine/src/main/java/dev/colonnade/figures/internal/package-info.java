/** Measures and paints the frame figures. */
@NullMarked
package dev.colonnade.figures.internal;

import org.jspecify.annotations.NullMarked;
