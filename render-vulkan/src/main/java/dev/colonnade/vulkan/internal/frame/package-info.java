/** Puts the passes in order, for each view and for the whole frame. */
@NullMarked
package dev.colonnade.vulkan.internal.frame;

import org.jspecify.annotations.NullMarked;
