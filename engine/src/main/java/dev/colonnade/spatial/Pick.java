package dev.colonnade.spatial;

import dev.colonnade.mesh.Mesh;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where a ray met an entity.
 *
 * @param part the part of {@code mesh} that it met
 * @param point in the world
 * @param distance from the ray's origin, in metres
 * @param normal a unit vector in the world, square to the triangle and on the side that the ray came from
 */
public record Pick(long entity, Mesh mesh, Mesh.Part part, Vector3fc point, float distance, Vector3fc normal) {
    public Pick {
        point = new Vector3f(point);
        normal = new Vector3f(normal);
    }
}
