/** Buffers and images, and the ways that data reaches them and comes back. */
@NullMarked
package dev.colonnade.vulkan.internal.memory;

import org.jspecify.annotations.NullMarked;
