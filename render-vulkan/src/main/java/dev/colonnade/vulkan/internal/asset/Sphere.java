package dev.colonnade.vulkan.internal.asset;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A bounding sphere. It need not be the smallest one. */
public record Sphere(Vector3fc center, float radius) {
    /** Encloses the finite ones among points given as x, y and z. */
    static Sphere around(FloatBuffer points) {
        Vector3f min = new Vector3f(Float.MAX_VALUE);
        Vector3f max = new Vector3f(-Float.MAX_VALUE);
        forEachFinite(points, point -> {
            min.min(point);
            max.max(point);
        });
        Vector3f center = min.add(max).mul(0.5f);
        float[] radius = {0};
        forEachFinite(points, point -> radius[0] = Math.max(radius[0], center.distance(point)));
        return new Sphere(center, radius[0]);
    }

    /** Encloses other spheres. */
    public static Sphere around(List<Sphere> spheres) {
        Vector3f min = new Vector3f(Float.MAX_VALUE);
        Vector3f max = new Vector3f(-Float.MAX_VALUE);
        for (Sphere sphere : spheres) {
            min.min(new Vector3f(-sphere.radius).add(sphere.center));
            max.max(new Vector3f(sphere.radius).add(sphere.center));
        }
        Vector3f center = min.add(max).mul(0.5f);
        float radius = 0;
        for (Sphere sphere : spheres) {
            radius = Math.max(radius, center.distance(sphere.center) + sphere.radius);
        }
        return new Sphere(center, radius);
    }

    private static void forEachFinite(FloatBuffer points, Consumer<Vector3fc> action) {
        Vector3f point = new Vector3f();
        for (int i = 0; i < points.limit(); i += 3) {
            if (point.set(points.get(i), points.get(i + 1), points.get(i + 2)).isFinite()) {
                action.accept(point);
            }
        }
    }
}
