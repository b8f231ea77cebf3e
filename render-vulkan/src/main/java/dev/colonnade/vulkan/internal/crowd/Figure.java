package dev.colonnade.vulkan.internal.crowd;

import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.rig.Rig;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Function;

/** Deformed geometries and the rig that moves them. Their vertices are numbered end to end. */
public record Figure(Rig rig, List<Geometry> geometries) {
    public Figure {
        geometries = List.copyOf(geometries);
    }

    public List<Deformation> deformations() {
        return geometries.stream()
                .map(geometry -> geometry.deformation().orElseThrow())
                .toList();
    }

    public int vertexCount() {
        return geometries.stream().mapToInt(Geometry::vertexCount).sum();
    }

    public boolean isBaked() {
        return !rig.bake().clips().isEmpty();
    }

    boolean hasTangents() {
        return geometries.getFirst().attribute(Geometry.Attribute.TANGENT).isPresent();
    }

    /** All of them at rest as one. They must have the same topology and attributes. */
    public Geometry joined() {
        int[] indices = new int
                [geometries.stream().mapToInt(one -> one.indices().remaining()).sum()];
        int next = 0;
        int firstVertex = 0;
        for (Geometry geometry : geometries) {
            for (IntBuffer own = geometry.indices(); own.hasRemaining(); ) {
                indices[next++] = firstVertex + own.get();
            }
            firstVertex += geometry.vertexCount();
        }
        Geometry all = new Geometry(
                geometries.getFirst().topology(),
                join(Geometry::positions),
                join(Geometry::normals),
                join(Geometry::texCoords),
                indices);
        for (Geometry.Attribute attribute : Geometry.Attribute.values()) {
            if (geometries.getFirst().attribute(attribute).isPresent()) {
                all = all.with(attribute, join(one -> one.attribute(attribute).orElseThrow()));
            }
        }
        return all;
    }

    private float[] join(Function<Geometry, FloatBuffer> values) {
        FloatBuffer all = FloatBuffer.allocate(
                geometries.stream().map(values).mapToInt(FloatBuffer::remaining).sum());
        geometries.stream().map(values).forEach(all::put);
        return all.array();
    }
}
