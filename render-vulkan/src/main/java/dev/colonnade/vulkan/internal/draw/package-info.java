/** Records the draws of meshes and lines. */
@NullMarked
package dev.colonnade.vulkan.internal.draw;

import org.jspecify.annotations.NullMarked;
