/** Shaders, the pipelines built from them, and the descriptors that connect them to resources. */
@NullMarked
package dev.colonnade.vulkan.internal.pipeline;

import org.jspecify.annotations.NullMarked;
