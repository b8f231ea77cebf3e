package dev.colonnade.vulkan.internal.asset;

import dev.colonnade.mesh.Material;

/** A mesh part that is ready to draw. A material with no texture has a white one here. */
public record GpuPart(GpuGeometry geometry, Material material, GpuTexture baseColor) {}
