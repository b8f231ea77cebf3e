package dev.colonnade.mesh;

import java.util.List;
import java.util.Optional;

/** What one instance draws: any number of parts that share its transform. */
public record Mesh(List<Part> parts) {
    /** A geometry and the material that covers it. */
    public record Part(Geometry geometry, Material material) {}

    public Mesh {
        parts = List.copyOf(parts);
    }

    /** A mesh of one part. */
    public static Mesh of(Geometry geometry, Material material) {
        return new Mesh(List.of(new Part(geometry, material)));
    }

    /** The box around all the parts, in the mesh's own space. Empty if they have no vertices. */
    public Optional<Bounds> bounds() {
        return parts.stream().flatMap(part -> part.geometry().bounds().stream()).reduce(Bounds::union);
    }
}
