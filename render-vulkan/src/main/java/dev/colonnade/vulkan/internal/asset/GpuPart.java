package dev.colonnade.vulkan.internal.asset;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.MaterialShader;

/** A mesh part that is ready to draw. */
public record GpuPart(GpuGeometry geometry, GpuMaterial material) {
    /** With room for what its shader does to the vertices. */
    public Sphere bounds() {
        MaterialShader shader = material.values().shader();
        Sphere still = geometry.bounds();
        return shader == null ? still : new Sphere(still.center(), still.radius() + shader.margin());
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
}
