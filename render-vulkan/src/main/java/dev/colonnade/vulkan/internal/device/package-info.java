/** The connection to Vulkan: the instance, validation, the chosen device and its queue, and who frees what. */
@NullMarked
package dev.colonnade.vulkan.internal.device;

import org.jspecify.annotations.NullMarked;
