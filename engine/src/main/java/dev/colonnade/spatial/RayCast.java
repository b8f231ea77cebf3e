package dev.colonnade.spatial;

import dev.colonnade.mesh.Mesh;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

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
public final class RayCast implements AutoCloseable {
    private final SceneCopies<Instances> scene;
    private final Spares<RayCast> home;
    private final EntityFilter filter;
    private final SceneProbe probe;
    private @Nullable Mesh mesh;
    private boolean open;

    RayCast(SceneCopies<Instances> scene, Spares<RayCast> home) {
        this.scene = scene;
        this.home = home;
        filter = new EntityFilter(scene);
        probe = new SceneProbe(filter);
    }

    /** From now on, rays pass through entities that lack this tag, or any named before. */
    public RayCast tagged(String tag) {
        checkOpen();
        filter.requireTag(tag);
        return this;
    }

    /** From now on, rays hit only entities of this entity class or one that extends it. */
    public RayCast ofClass(Class<?> entityClass) {
        checkOpen();
        filter.requireClass(entityClass);
        return this;
    }

    /** From now on, rays pass through this entity: usually the one that casts them. */
    public RayCast excluding(long entity) {
        checkOpen();
        filter.exclude(entity);
        return this;
    }

    /**
     * Casts a ray from a place in a direction of any length, and returns whether it hit. It hits nothing if the direction
     * is zero, or either is not finite.
     *
     * @param range in metres; included, and may be infinite
     * @throws IllegalArgumentException if the range is negative or NaN
     */
    public boolean hits(float x, float y, float z, float directionX, float directionY, float directionZ, float range) {
        if (!(range >= 0)) {
            throw new IllegalArgumentException("A ray's range must be zero or more, not " + range);
        }
        return cast(probe.ray().set(x, y, z, directionX, directionY, directionZ), 0, range);
    }

    /** Casts a ray, and returns whether it hit. */
    public boolean hits(Ray ray) {
        Vector3fc from = ray.origin();
        Vector3fc along = ray.direction();
        return cast(
                probe.ray().set(from.x(), from.y(), from.z(), along.x(), along.y(), along.z()), ray.near(), ray.far());
    }

    public long entity() {
        return hit().entity();
    }

    /** From the ray's origin, in metres. */
    public float distance() {
        return hit().distance();
    }

    /** With {@link #y} and {@link #z}, the world position of the hit. */
    public float x() {
        return hit().point(0);
    }

    public float y() {
        return hit().point(1);
    }

    public float z() {
        return hit().point(2);
    }

    /** With {@link #normalY} and {@link #normalZ}, the {@linkplain Pick#normal normal} at the hit. */
    public float normalX() {
        return hit().normal(0);
    }

    public float normalY() {
        return hit().normal(1);
    }

    public float normalZ() {
        return hit().normal(2);
    }

    public Mesh mesh() {
        checkOpen();
        if (mesh == null) {
            throw new IllegalStateException(
                    "There is no hit to read. Read one only after hits(...) has returned true.");
        }
        return mesh;
    }

    /** The part of the mesh that was hit. */
    public Mesh.Part part() {
        return mesh().parts().get(probe.part());
    }

    /** A copy of the hit to keep. */
    public Pick toPick() {
        Vector3f normal = new Vector3f(normalX(), normalY(), normalZ());
        return new Pick(entity(), mesh(), part(), new Vector3f(x(), y(), z()), distance(), normal);
    }

    @Override
    public void close() {
        if (open) {
            open = false;
            mesh = null;
            filter.clear();
            home.giveBack(this);
        }
    }

    RayCast open() {
        open = true;
        return this;
    }

    private boolean cast(boolean isRay, float near, float far) {
        checkOpen();
        Instances instances = scene.current();
        mesh = isRay ? probe.cast(instances, near, far) : null;
        return mesh != null;
    }

    private SceneProbe hit() {
        var _ = mesh();
        return probe;
    }

    private void checkOpen() {
        if (!open) {
            throw new IllegalStateException("This cast is closed. Read it inside its try block, or keep toPick().");
        }
    }
}
