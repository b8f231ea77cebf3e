/** What one view needs of the lights: their shadows, and which of them reach each part of it. */
@NullMarked
package dev.colonnade.vulkan.internal.light;

import org.jspecify.annotations.NullMarked;
