package dev.colonnade.world.internal.foliage.view;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.world.internal.Colors;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.joml.Vector3f;

/** Rasterises one model as it is seen from one side, with parallel rays, into a cell of colours and one of normals. */
final class Portrait {
    static final int SIZE = 128;

    /** A projected vertex: x and y in pixels, depth, u and v, the normal in the view's axes, and the colour with alpha. */
    private static final int DEPTH = 2;

    private static final int UV = 3;
    private static final int NORMAL = 5;
    private static final int COLOR = 8;
    private static final int FLOATS = 12;
    private static final int ROOT_STEPS = 1023;

    /** By sRGB value, and by the square root of a linear one. */
    private static final float[] TO_LINEAR = new float[256];

    private static final int[] TO_SRGB = new int[ROOT_STEPS + 1];

    static {
        for (int value = 0; value < 256; value++) {
            TO_LINEAR[value] = Colors.srgb(value).b();
            Arrays.fill(TO_SRGB, rootOf(TO_LINEAR[value]), TO_SRGB.length, value);
        }
    }

    final int[] colors = new int[SIZE * SIZE];
    final int[] normals = new int[SIZE * SIZE];

    private final float[] depths = new float[SIZE * SIZE];
    private final float[] pixel = new float[FLOATS];
    private final Outline outline;
    private final float sine;
    private final float cosine;
    private final boolean imported;

    /** What the picture spans, in the model's units. */
    record Outline(float halfWidth, float bottom, float top) {}

    /** The viewer is at {@code radians} from +Z towards +X. */
    Portrait(Outline outline, double radians, boolean imported) {
        this.outline = outline;
        this.imported = imported;
        sine = (float) StrictMath.sin(radians);
        cosine = (float) StrictMath.cos(radians);
        Arrays.fill(depths, Float.NEGATIVE_INFINITY);
    }

    void draw(Mesh.Part part, Paint paint) {
        float[] vertices = project(part.geometry());
        IntBuffer indices = part.geometry().indices();
        for (int i = 0; i < part.geometry().triangleCount(); i++) {
            fill(
                    vertices,
                    FLOATS * indices.get(),
                    FLOATS * indices.get(),
                    FLOATS * indices.get(),
                    part.material(),
                    paint);
        }
    }

    /** Gives clear texels the colour and normal of the nearest drawn one in their row, or else column, so that edges filter cleanly. */
    void bleed() {
        for (int line = 0; line < SIZE; line++) {
            bleed(line * SIZE, 1);
        }
        for (int line = 0; line < SIZE; line++) {
            bleed(line, SIZE);
        }
    }

    private void bleed(int first, int step) {
        for (int i = 1; i < SIZE; i++) {
            inherit(first + i * step, first + (i - 1) * step);
        }
        for (int i = SIZE - 2; i >= 0; i--) {
            inherit(first + i * step, first + (i + 1) * step);
        }
    }

    private void inherit(int at, int from) {
        if (normals[at] == 0) {
            normals[at] = normals[from];
            colors[at] = colors[from] & 0xFFFFFF;
        }
    }

    private float[] project(Geometry geometry) {
        float[] vertices = new float[FLOATS * geometry.vertexCount()];
        Arrays.fill(vertices, 1);
        FloatBuffer places = geometry.positions();
        FloatBuffer directions = geometry.normals();
        FloatBuffer uvs = geometry.texCoords();
        FloatBuffer tints = geometry.attribute(Geometry.Attribute.COLOR).orElse(null);
        for (int at = 0; at < vertices.length; at += FLOATS) {
            turn(places, vertices, at);
            vertices[at] = (0.5f + 0.5f * vertices[at] / outline.halfWidth) * SIZE;
            vertices[at + 1] = (outline.top - vertices[at + 1]) / (outline.top - outline.bottom) * SIZE;
            uvs.get(vertices, at + UV, 2);
            turn(directions, vertices, at + NORMAL);
            if (tints != null) {
                tints.get(vertices, at + COLOR, 4);
            }
        }
        return vertices;
    }

    private void turn(FloatBuffer from, float[] to, int at) {
        float x = from.get();
        to[at + 1] = from.get();
        float z = from.get();
        to[at] = x * cosine - z * sine;
        to[at + 2] = x * sine + z * cosine;
    }

    private void fill(float[] v, int a, int b, int c, Material material, Paint paint) {
        float area = edge(v, a, b, v[c], v[c + 1]);
        int right = (int) Math.min(SIZE - 1, Math.max(v[a], Math.max(v[b], v[c])));
        int bottom = (int) Math.min(SIZE - 1, Math.max(v[a + 1], Math.max(v[b + 1], v[c + 1])));
        for (int y = (int) Math.max(0, Math.min(v[a + 1], Math.min(v[b + 1], v[c + 1])));
                y <= bottom && area != 0;
                y++) {
            for (int x = (int) Math.max(0, Math.min(v[a], Math.min(v[b], v[c]))); x <= right; x++) {
                float ofA = edge(v, b, c, x + 0.5f, y + 0.5f) / area;
                float ofB = edge(v, c, a, x + 0.5f, y + 0.5f) / area;
                float ofC = 1 - ofA - ofB;
                float depth = ofA * v[a + DEPTH] + ofB * v[b + DEPTH] + ofC * v[c + DEPTH];
                if (ofA >= 0 && ofB >= 0 && ofC >= 0 && depth > depths[y * SIZE + x]) {
                    for (int i = DEPTH; i < FLOATS; i++) {
                        pixel[i] = ofA * v[a + i] + ofB * v[b + i] + ofC * v[c + i];
                    }
                    // Rows run down, so a back face has a positive area.
                    shade(y * SIZE + x, material, paint.at(pixel[UV], pixel[UV + 1]), area > 0);
                }
            }
        }
    }

    /** It follows {@code plant_surface.glsl}, so that a tree looks the same as its picture. */
    private void shade(int at, Material material, int texel, boolean back) {
        boolean holed = material.alphaMode() != Material.AlphaMode.OPAQUE;
        if (holed
                && (texel >>> 24) / 255f * material.alpha() * (imported ? pixel[COLOR + 3] : 1)
                        < material.alphaCutoff()) {
            return;
        }
        float r = TO_LINEAR[texel >> 16 & 255]
                * pixel[COLOR]
                * material.baseColor().r();
        float g = TO_LINEAR[texel >> 8 & 255]
                * pixel[COLOR + 1]
                * material.baseColor().g();
        float b =
                TO_LINEAR[texel & 255] * pixel[COLOR + 2] * material.baseColor().b();
        float leaf = !imported ? pixel[COLOR + 3] : holed || g >= 1.1f * Math.max(r, b) ? 1 : 0;
        float sign = imported && back ? -1 : 1;
        float up = sign * pixel[NORMAL + 1] + (imported && holed ? 0.9f : 0);
        float length = Math.max(1e-6f, Vector3f.length(pixel[NORMAL], up, pixel[NORMAL + 2]));
        depths[at] = pixel[DEPTH];
        colors[at] = 255 << 24 | TO_SRGB[rootOf(r)] << 16 | TO_SRGB[rootOf(g)] << 8 | TO_SRGB[rootOf(b)];
        normals[at] = Math.round(255 * leaf) << 24
                | signed(sign * pixel[NORMAL] / length) << 16
                | signed(up / length) << 8
                | signed(sign * pixel[NORMAL + 2] / length);
    }

    private static float edge(float[] v, int from, int to, float x, float y) {
        return (v[to] - v[from]) * (y - v[from + 1]) - (v[to + 1] - v[from + 1]) * (x - v[from]);
    }

    private static int rootOf(float linear) {
        return Math.min(ROOT_STEPS, (int) (Math.sqrt(linear) * ROOT_STEPS));
    }

    private static int signed(float value) {
        return Math.round(127.5f + 127.5f * value);
    }
}
