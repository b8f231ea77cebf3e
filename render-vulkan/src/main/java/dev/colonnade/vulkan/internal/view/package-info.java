/** What belongs to one camera: its numbers as shaders see them, and the images that it is drawn through. */
@NullMarked
package dev.colonnade.vulkan.internal.view;

import org.jspecify.annotations.NullMarked;
