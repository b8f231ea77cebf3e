/** Rectangles, lines, images and text, painted over each frame. */
@NullMarked
package dev.colonnade.overlay;

import org.jspecify.annotations.NullMarked;
