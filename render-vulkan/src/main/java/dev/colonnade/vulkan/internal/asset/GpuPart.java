package dev.colonnade.vulkan.internal.asset;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.MaterialShader;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * A mesh part that is ready to draw.
 *
 * @param figure what can move its vertices
 * @param step the triangles that are drawn in place of the geometry's own
 */
public record GpuPart(
        GpuGeometry geometry,
        GpuMaterial material,
        @Nullable GpuFigure figure,
        Motion motion,
        @Nullable GpuStep step) {
    /** Where its vertices come from. */
    public enum Motion {
        STILL,
        SKINNED,
        BAKED
    }

    /** At rest, with room for what its shader does to the vertices. */
    public Sphere bounds() {
        Sphere still = geometry.bounds();
        return new Sphere(still.center(), still.radius() + margin());
    }

    /** How far its shader may move a vertex. */
    public float margin() {
        MaterialShader shader = material.values().shader().orElse(null);
        return shader == null ? 0 : shader.margin();
    }

    public int indexCount() {
        return step == null ? geometry.indexCount() : step.indexCount();
    }

    public boolean isTriangles() {
        return geometry.source().topology() == Geometry.Topology.TRIANGLES;
    }

    public boolean isBlended() {
        return material.values().isBlended();
    }

    public boolean castsShadows() {
        return material.values().castsShadows() && isTriangles() && !isBlended();
    }

    /** Binds its vertices and indices. */
    public void bind(VkCommandBuffer commands) {
        geometry.bind(commands);
        if (step != null) {
            step.bind(commands);
        }
    }

    GpuPart skinned() {
        return figure == null ? this : new GpuPart(geometry, material, figure, Motion.SKINNED, null);
    }

    GpuPart with(GpuStep simplified) {
        return new GpuPart(geometry, material, figure, motion, simplified);
    }
}
