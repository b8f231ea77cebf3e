/** What a renderer implements to draw the overlay. Games do not need it. */
@NullMarked
package dev.colonnade.overlay.internal.surface;

import org.jspecify.annotations.NullMarked;
