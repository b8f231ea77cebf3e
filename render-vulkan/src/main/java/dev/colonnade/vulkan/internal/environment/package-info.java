/** The light that comes from an image of the surroundings, and the sky that shows one. */
@NullMarked
package dev.colonnade.vulkan.internal.environment;

import org.jspecify.annotations.NullMarked;
