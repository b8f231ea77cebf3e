/** Outlines around marked instances: a mask of their shapes, which two passes along rows and columns then widen. */
@NullMarked
package dev.colonnade.vulkan.internal.outline;

import org.jspecify.annotations.NullMarked;
