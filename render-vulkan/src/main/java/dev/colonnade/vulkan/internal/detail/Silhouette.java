package dev.colonnade.vulkan.internal.detail;

import dev.colonnade.mesh.Geometry;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** Measures how much of a picture some triangles of a character cover, by drawing them small from a few sides in each pose. */
final class Silhouette {
    private static final int PIXELS = 64;

    /** From three sides, and a little from above. */
    private static final float[] TURNS = {0.3f, 1.35f, 2.4f};

    private static final float TILT = 0.3f;

    /** For each pose and side, the x and y of every vertex in pixels. */
    private final List<float[]> views = new ArrayList<>();

    private final long whole;

    Silhouette(Geometry geometry, List<FloatBuffer> poses) {
        for (FloatBuffer pose : poses) {
            for (float turn : TURNS) {
                views.add(project(pose, new Matrix3f().rotateX(TILT).rotateY(turn)));
            }
        }
        whole = covered(geometry.indices());
    }

    /** As a share of what the whole geometry covers, or 1 if that is too little to measure. */
    double shareOf(IntBuffer indices) {
        return whole == 0 ? 1 : (double) covered(indices) / whole;
    }

    private long covered(IntBuffer indices) {
        long count = 0;
        for (float[] view : views) {
            BitSet picture = new BitSet(PIXELS * PIXELS);
            for (int at = 0; at < indices.limit(); at += 3) {
                fill(picture, view, 2 * indices.get(at), 2 * indices.get(at + 1), 2 * indices.get(at + 2));
            }
            count += picture.cardinality();
        }
        return count;
    }

    private static void fill(BitSet picture, float[] xy, int a, int b, int c) {
        int left = (int) Math.ceil(Math.min(xy[a], Math.min(xy[b], xy[c])));
        int right = (int) Math.max(xy[a], Math.max(xy[b], xy[c]));
        int bottom = (int) Math.ceil(Math.min(xy[a + 1], Math.min(xy[b + 1], xy[c + 1])));
        int top = (int) Math.max(xy[a + 1], Math.max(xy[b + 1], xy[c + 1]));
        for (int y = bottom; y <= top; y++) {
            for (int x = left; x <= right; x++) {
                boolean side = isLeftOf(xy, a, b, x, y);
                if (isLeftOf(xy, b, c, x, y) == side && isLeftOf(xy, c, a, x, y) == side) {
                    picture.set(y * PIXELS + x);
                }
            }
        }
    }

    private static boolean isLeftOf(float[] xy, int from, int to, int x, int y) {
        return (xy[to] - xy[from]) * (y - xy[from + 1]) > (xy[to + 1] - xy[from + 1]) * (x - xy[from]);
    }

    private static float[] project(FloatBuffer pose, Matrix3f view) {
        float[] xy = new float[pose.limit() / 3 * 2];
        Vector3f low = new Vector3f(Float.MAX_VALUE);
        Vector3f high = new Vector3f(-Float.MAX_VALUE);
        Vector3f point = new Vector3f();
        for (int vertex = 0; vertex < xy.length / 2; vertex++) {
            view.transform(pose.get(3 * vertex), pose.get(3 * vertex + 1), pose.get(3 * vertex + 2), point);
            low.min(point);
            high.max(point);
            xy[2 * vertex] = point.x;
            xy[2 * vertex + 1] = point.y;
        }
        float scale = (PIXELS - 1) / Math.max(high.x - low.x, high.y - low.y);
        for (int i = 0; i < xy.length; i++) {
            xy[i] = Math.clamp((xy[i] - low.get(i % 2)) * scale, 0, PIXELS - 1);
        }
        return xy;
    }
}
