package dev.colonnade.spatial;

import dev.colonnade.mesh.Mesh;

/**
 * Casts rays for a {@link Picker} without making garbage, and holds the last hit. Narrow it, cast, read, and close it:
 *
 * {@snippet :
 * try (RayCast shot = picker.cast().excluding(self)) {
 *     if (shot.hits(x, y, z, aimX, aimY, aimZ, 50)) {
 *         health.addToPoints(shot.entity(), -10);
 *     }
 * }
 * }
 *
 * <p>It can cast again, with the same filters, and any number can be open at once. Use one only on the thread that
 * started it, and not after closing it. Reading a hit when there is none throws {@link IllegalStateException}.
 */
public interface RayCast extends AutoCloseable {

    /** From now on, rays pass through entities that lack this tag, or any named before. */
    RayCast tagged(String tag);

    /** From now on, rays hit only entities of this entity class or one that extends it. */
    RayCast ofClass(Class<?> entityClass);

    /** From now on, rays pass through this entity: usually the one that casts them. */
    RayCast excluding(long entity);

    /**
     * Casts a ray from a place in a direction of any length, and returns whether it hit. It hits nothing if the direction
     * is zero, or either is not finite.
     *
     * @param range in metres; included, and may be infinite
     * @throws IllegalArgumentException if the range is negative or NaN
     */
    boolean hits(float x, float y, float z, float directionX, float directionY, float directionZ, float range);

    /** Casts a ray, and returns whether it hit. */
    boolean hits(Ray ray);

    long entity();

    /** From the ray's origin, in metres. */
    float distance();

    /** With {@link #y} and {@link #z}, the world position of the hit. */
    float x();

    float y();

    float z();

    /** With {@link #normalY} and {@link #normalZ}, the {@linkplain Pick#normal normal} at the hit. */
    float normalX();

    float normalY();

    float normalZ();

    Mesh mesh();

    /** The part of the mesh that was hit. */
    Mesh.Part part();

    /** A copy of the hit to keep. */
    Pick toPick();

    @Override
    void close();
}
