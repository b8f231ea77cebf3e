package dev.colonnade.vulkan.internal.asset;

import java.util.List;

/**
 * The ways in which one of a mesh's own levels of detail is drawn.
 *
 * @param whole baked, if its rig is, and else still
 * @param skinned for instances with a palette; empty if no rig moves it
 * @param steps like {@code whole}, with ever fewer triangles
 */
public record Forms(List<GpuPart> whole, List<GpuPart> skinned, List<Step> steps) {
    /**
     * Simplified parts.
     *
     * @param pixelSize they are good enough once a pixel is this large, in the mesh's units
     */
    public record Step(List<GpuPart> parts, float pixelSize) {}

    /** The levels that it takes besides that of {@link #whole}. */
    public int variants() {
        return (skinned.isEmpty() ? 0 : 1) + steps.size();
    }

    public Forms withoutSteps() {
        return new Forms(whole, skinned, List.of());
    }
}
