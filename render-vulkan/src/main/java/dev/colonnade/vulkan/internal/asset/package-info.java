/** Geometry and textures on the device: uploaded when a mesh first names them, freed when none does. */
@NullMarked
package dev.colonnade.vulkan.internal.asset;

import org.jspecify.annotations.NullMarked;
