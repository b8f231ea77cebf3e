package dev.colonnade.spatial.internal.ray;

import dev.colonnade.mesh.Mesh;
import dev.colonnade.spatial.Pick;
import dev.colonnade.spatial.Ray;
import dev.colonnade.spatial.RayCast;
import dev.colonnade.spatial.internal.copy.EntityFilter;
import dev.colonnade.spatial.internal.copy.SceneCopies;
import dev.colonnade.spatial.internal.copy.Spares;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One thread's cast for a {@link MeshPicker}, which is reused once it is closed. */
public final class MeshCast implements RayCast {
    private final SceneCopies<Instances> scene;
    private final Spares<MeshCast> home;
    private final EntityFilter filter;
    private final SceneProbe probe;
    private @Nullable Mesh mesh;
    private boolean open;

    MeshCast(SceneCopies<Instances> scene, Spares<MeshCast> home) {
        this.scene = scene;
        this.home = home;
        filter = new EntityFilter(scene);
        probe = new SceneProbe(filter);
    }

    @Override
    public RayCast tagged(String tag) {
        checkOpen();
        filter.requireTag(tag);
        return this;
    }

    @Override
    public RayCast ofClass(Class<?> entityClass) {
        checkOpen();
        filter.requireClass(entityClass);
        return this;
    }

    @Override
    public RayCast excluding(long entity) {
        checkOpen();
        filter.exclude(entity);
        return this;
    }

    @Override
    public boolean hits(float x, float y, float z, float directionX, float directionY, float directionZ, float range) {
        if (!(range >= 0)) {
            throw new IllegalArgumentException("A ray's range must be zero or more, not " + range);
        }
        return cast(probe.ray().set(x, y, z, directionX, directionY, directionZ), 0, range);
    }

    @Override
    public boolean hits(Ray ray) {
        Vector3fc from = ray.origin();
        Vector3fc along = ray.direction();
        return cast(
                probe.ray().set(from.x(), from.y(), from.z(), along.x(), along.y(), along.z()), ray.near(), ray.far());
    }

    @Override
    public long entity() {
        return hit().entity();
    }

    @Override
    public float distance() {
        return hit().distance();
    }

    @Override
    public float x() {
        return hit().point(0);
    }

    @Override
    public float y() {
        return hit().point(1);
    }

    @Override
    public float z() {
        return hit().point(2);
    }

    @Override
    public float normalX() {
        return hit().normal(0);
    }

    @Override
    public float normalY() {
        return hit().normal(1);
    }

    @Override
    public float normalZ() {
        return hit().normal(2);
    }

    @Override
    public Mesh mesh() {
        checkOpen();
        if (mesh == null) {
            throw new IllegalStateException(
                    "There is no hit to read. Read one only after hits(...) has returned true.");
        }
        return mesh;
    }

    @Override
    public Mesh.Part part() {
        return mesh().parts().get(probe.part());
    }

    @Override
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
