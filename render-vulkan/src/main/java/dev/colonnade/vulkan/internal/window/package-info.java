/** The desktop window and the swapchain that shows pictures in it. Nothing here is loaded off screen. */
@NullMarked
package dev.colonnade.vulkan.internal.window;

import org.jspecify.annotations.NullMarked;
