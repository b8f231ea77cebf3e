package dev.colonnade.vulkan.internal.detail;

import java.nio.IntBuffer;

/**
 * Fewer triangles over a geometry's own vertices.
 *
 * @param error about how far they stray from the whole geometry, in its own units
 */
public record Simplified(IntBuffer indices, float error) {}
