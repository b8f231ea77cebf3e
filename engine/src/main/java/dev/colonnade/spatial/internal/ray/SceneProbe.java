package dev.colonnade.spatial.internal.ray;

import dev.colonnade.ecs.Entities;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.spatial.internal.copy.EntityFilter;
import dev.colonnade.spatial.internal.search.RangeScan;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest instance along a ray. Hits are ranked by their distance as a float and then by age, so the answer does
 * not depend on the order in which instances are tried. For one thread.
 */
final class SceneProbe implements BoxTree.Probe {
    private static final float FARTHEST = Math.nextDown(Float.MAX_VALUE);

    private final RaySpace ray = new RaySpace();
    private final MeshProbe meshProbe = new MeshProbe(ray);
    private final EntityFilter filter;
    private final double[] metresPerUnit = new double[3];

    /** For each axis, the side of a box that the ray comes in by, and the one that it leaves by. */
    private final int[] sideIn = new int[3];

    private final int[] sideOut = new int[3];
    private final float[] normal = new float[3];
    private @Nullable Instances instances;
    private float near;
    private float distance;
    private double limit;
    private long entity;
    private int instance;
    private int part;

    SceneProbe(EntityFilter filter) {
        this.filter = filter;
    }

    RaySpace ray() {
        return ray;
    }

    /** Follows the {@link #ray} between two distances, and returns the mesh that it hits. */
    @Nullable
    Mesh cast(Instances scene, float from, float to) {
        for (int axis = 0; axis < 3; axis++) {
            metresPerUnit[axis] = 1 / ray.axis(RaySpace.W, axis);
            sideIn[axis] = metresPerUnit[axis] > 0 ? axis : Boxes.MAX + axis;
            sideOut[axis] = metresPerUnit[axis] > 0 ? Boxes.MAX + axis : axis;
        }
        near = from;
        shorten(Math.min(to, FARTHEST));
        entity = Entities.NONE;
        instances = scene;
        scene.broadPhase().trace(scene, this);
        // A spare probe must not keep a scene alive.
        instances = null;
        return entity == Entities.NONE ? null : scene.solid(instance).mesh();
    }

    long entity() {
        return entity;
    }

    int part() {
        return part;
    }

    float distance() {
        return distance;
    }

    float point(int axis) {
        return (float) (ray.origin(axis) + ray.axis(RaySpace.W, axis) * distance);
    }

    float normal(int axis) {
        return normal[axis];
    }

    /** A ray that runs within a box's side makes a NaN, which both comparisons pass over. */
    @Override
    public double entry(Boxes boxes, int box) {
        double in = 0;
        double out = Double.MAX_VALUE;
        for (int axis = 0; axis < 3; axis++) {
            double enters = (boxes.get(box, sideIn[axis]) - ray.origin(axis)) * metresPerUnit[axis];
            double leaves = (boxes.get(box, sideOut[axis]) - ray.origin(axis)) * metresPerUnit[axis];
            in = enters > in ? enters : in;
            out = leaves < out ? leaves : out;
        }
        return in <= out * RangeScan.MARGIN ? in : Double.POSITIVE_INFINITY;
    }

    @Override
    public double limit() {
        return limit;
    }

    @Override
    public void test(int box, double entryOfLeaf) {
        Instances scene = Objects.requireNonNull(instances);
        double entry = entry(scene.broadPhase().boxes(), box);
        if (entry <= limit) {
            test(scene, scene.broadPhase().instanceOf(box), entry);
        }
    }

    private void test(Instances scene, int candidate, double entry) {
        long owner = scene.entity(candidate);
        if (!filter.accepts(owner) || !meshProbe.cast(scene, candidate, near, distance, entry)) {
            return;
        }
        if (entity == Entities.NONE || meshProbe.distance() < distance || filter.isOlder(owner, entity)) {
            shorten(meshProbe.distance());
            entity = owner;
            instance = candidate;
            part = meshProbe.part();
            for (int axis = 0; axis < 3; axis++) {
                normal[axis] = meshProbe.normal(axis);
            }
        }
    }

    private void shorten(float length) {
        distance = length;
        limit = Math.nextUp(length);
    }
}
