/** Decides on the device which instances are drawn, and at which level of detail. */
@NullMarked
package dev.colonnade.vulkan.internal.cull;

import org.jspecify.annotations.NullMarked;
