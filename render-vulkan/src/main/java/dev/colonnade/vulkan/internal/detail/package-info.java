/** Simplifies triangles with meshoptimizer, for the levels of detail that the renderer generates. It knows no device. */
@NullMarked
package dev.colonnade.vulkan.internal.detail;

import org.jspecify.annotations.NullMarked;
