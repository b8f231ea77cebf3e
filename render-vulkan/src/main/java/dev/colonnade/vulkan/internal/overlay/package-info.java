/** Draws the overlay: each shape and glyph is one quad, and a new draw starts only where the image changes. */
@NullMarked
package dev.colonnade.vulkan.internal.overlay;

import org.jspecify.annotations.NullMarked;
