/** Calls an overlay's painters for each frame, with a canvas over the renderer's surface. */
@NullMarked
package dev.colonnade.overlay.internal;

import org.jspecify.annotations.NullMarked;
