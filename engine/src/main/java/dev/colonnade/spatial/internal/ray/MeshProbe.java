package dev.colonnade.spatial.internal.ray;

import static dev.colonnade.spatial.internal.ray.RaySpace.U;
import static dev.colonnade.spatial.internal.ray.RaySpace.V;
import static dev.colonnade.spatial.internal.ray.RaySpace.W;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a ray first meets one instance. Seen along the ray, a triangle is hit if it covers the origin. Two triangles
 * compute the same number, negated, for the edge that they share, so no ray passes between them. For one thread.
 */
final class MeshProbe implements BoxTree.Probe {
    private final RaySpace ray;
    private final Placement placement;
    private final double[] a = new double[3];
    private final double[] b = new double[3];
    private final double[] c = new double[3];
    private final double[] normal = new double[3];
    private @Nullable Triangles triangles;
    private boolean doubleSided;
    private int part;
    private float near;
    private double instanceEntry;

    /** Only a hit that is nearer than this counts. */
    private float distance;

    private int hitPart;

    MeshProbe(RaySpace ray) {
        this.ray = ray;
        placement = new Placement(ray);
    }

    /** Returns whether there is a hit from {@code from} to {@code to}. None is reported nearer than {@code entry}. */
    boolean cast(Instances instances, int instance, float from, float to, double entry) {
        placement.set(instances, instance);
        near = from;
        distance = Math.nextUp(to);
        instanceEntry = entry;
        Solid solid = instances.solid(instance);
        for (part = 0; part < solid.partCount(); part++) {
            triangles = solid.triangles(part);
            doubleSided = solid.isDoubleSided(part);
            triangles.tree().trace(this);
        }
        // A spare probe must not keep a mesh alive.
        triangles = null;
        return distance <= to;
    }

    float distance() {
        return distance;
    }

    int part() {
        return hitPart;
    }

    /** One world coordinate of the unit normal, on the side that the ray came from. */
    float normal(int coordinate) {
        double world = normal[U] * ray.axis(U, coordinate)
                + normal[V] * ray.axis(V, coordinate)
                + normal[W] * ray.axis(W, coordinate);
        return (float) (world / Math.sqrt(normal[U] * normal[U] + normal[V] * normal[V] + normal[W] * normal[W])) + 0f;
    }

    @Override
    public double entry(Boxes boxes, int box) {
        if (Math.abs(placement.center(U, boxes, box)) > placement.reach(U, boxes, box)
                || Math.abs(placement.center(V, boxes, box)) > placement.reach(V, boxes, box)) {
            return Double.POSITIVE_INFINITY;
        }
        double center = placement.center(W, boxes, box);
        double reach = placement.reach(W, boxes, box);
        return (float) (center + reach) < near ? Double.POSITIVE_INFINITY : center - reach;
    }

    @Override
    public double limit() {
        return distance;
    }

    @Override
    public void test(int triangle, double entry) {
        Triangles source = Objects.requireNonNull(triangles);
        placement.project(source, triangle, 0, a);
        placement.project(source, triangle, 1, b);
        placement.project(source, triangle, 2, c);
        double weightA = edge(b, c);
        double weightB = edge(c, a);
        double weightC = edge(a, b);
        boolean clockwise = weightA <= 0 && weightB <= 0 && weightC <= 0;
        boolean anticlockwise = weightA >= 0 && weightB >= 0 && weightC >= 0;
        // Both hold for a triangle that is seen edge on. The ray looks along +w, where front faces run clockwise.
        if (clockwise == anticlockwise
                || (!doubleSided && clockwise == placement.isMirrored())
                || isAside(U)
                || isAside(V)) {
            return;
        }
        double area = weightA + weightB + weightC;
        double along = (weightA * a[W] + weightB * b[W] + weightC * c[W]) / area;
        // Rounding must not put a hit before its boxes, or it would matter in which order they were tried.
        float found = (float) Math.max(along, Math.max(entry, instanceEntry)) + 0f;
        if ((float) along >= near && found < distance) {
            distance = found;
            hitPart = part;
            double side = clockwise ? 1 : -1;
            normal[U] = side * ((b[V] - a[V]) * (c[W] - a[W]) - (b[W] - a[W]) * (c[V] - a[V]));
            normal[V] = side * ((b[W] - a[W]) * (c[U] - a[U]) - (b[U] - a[U]) * (c[W] - a[W]));
            normal[W] = side * area;
        }
    }

    /** Rules out a triangle in whose plane the ray runs past it, for which the weights are only rounding errors. */
    private boolean isAside(int axis) {
        return (a[axis] > 0 && b[axis] > 0 && c[axis] > 0) || (a[axis] < 0 && b[axis] < 0 && c[axis] < 0);
    }

    private static double edge(double[] from, double[] to) {
        return from[U] * to[V] - from[V] * to[U];
    }
}
