/** The device's copy of a frame's particles, and their drawing in each view. */
@NullMarked
package dev.colonnade.vulkan.internal.particle;

import org.jspecify.annotations.NullMarked;
