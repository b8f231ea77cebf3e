package dev.colonnade.vulkan.internal.crowd;

import dev.colonnade.mesh.Deformation;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Makes a figure's vertex animation texture, as {@code deform.glsl} reads it: frame after frame and vertex after vertex, wrapped
 * into rows. A position is a place in the cube around the figure's {@link Reach}, and a direction one on an unfolded octahedron.
 *
 * <pre>
 * bit    0         16        32        48    56    64
 *        | x       | y       | z       | normal    |
 *        | tangent | 0       | 1 if left-handed    |   a second texel, if it has tangents
 * </pre>
 */
public final class Baker {
    /** The texels of a row, which every device allows. */
    public static final int WIDTH = 4096;

    public static final int TEXEL_BYTES = Long.BYTES;

    private static final int HALF_RANGE = 32_767;

    /** Two bytes that no direction has, for the normals of unlit lines and points. */
    private static final int NO_DIRECTION = 0xFFFF;

    private final Figure figure;
    private final BakedFrames frames;
    private final List<Deformation> deformations;
    private final int texelsEach;

    public Baker(Figure figure) {
        this.figure = figure;
        frames = new BakedFrames(figure.rig());
        deformations = figure.deformations();
        texelsEach = figure.hasTangents() ? 2 : 1;
    }

    public long frameCount() {
        return frames.count();
    }

    public int frameTexels() {
        return texelsEach * figure.vertexCount();
    }

    public double sizeBytes() {
        return (double) frames.count() * frameTexels() * TEXEL_BYTES;
    }

    /** Uses every core. */
    public void bake(Reach reach, MemorySegment target) {
        new Writer(reach, target).accept(frames.restPalette(), 0);
        frames.spans().parallelStream().forEach(span -> frames.sample(span, 1, new Writer(reach, target)));
    }

    /** The positions of all vertices in up to so many frames, spread over the bake. */
    public List<FloatBuffer> somePoses(int count) {
        List<FloatBuffer> poses = new ArrayList<>();
        for (BakedFrames.Span span : frames.spans()) {
            frames.sample(span, frames.count() / (count + 1) + 1, (palette, _) -> {
                FloatBuffer all = FloatBuffer.allocate(3 * figure.vertexCount());
                for (Deformation deformation : deformations) {
                    float[] positions = new float[3 * deformation.bind().vertexCount()];
                    deformation.pose(figure.rig(), palette, positions, new float[positions.length], null);
                    all.put(positions);
                }
                poses.add(all.flip());
            });
        }
        return poses;
    }

    private static long direction(float[] values, int at) {
        float sum = Math.abs(values[at]) + Math.abs(values[at + 1]) + Math.abs(values[at + 2]);
        if (sum == 0) {
            return NO_DIRECTION;
        }
        float scale = 127 / sum;
        float x = values[at] * scale;
        float y = values[at + 1] * scale;
        float fold = values[at + 2] < 0 ? -values[at + 2] * scale : 0;
        return (int) (x + Math.copySign(fold, x) + 127.5f) | (int) (y + Math.copySign(fold, y) + 127.5f) << 8;
    }

    /** Writes frames, on one thread. */
    private final class Writer implements ObjLongConsumer<float[]> {
        private final Vector3fc center;
        private final float scale;
        private final MemorySegment target;
        private final float[] positions = new float[3 * figure.vertexCount()];
        private final float[] normals = new float[positions.length];
        private final float @Nullable [] tangents = figure.hasTangents() ? new float[4 * figure.vertexCount()] : null;
        private final long[] texels = new long[frameTexels()];

        Writer(Reach reach, MemorySegment target) {
            this.target = target;
            center = reach.center();
            scale = HALF_RANGE / Math.max(reach.radius(), 1e-20f);
        }

        @Override
        public void accept(float[] palette, long frame) {
            int next = 0;
            for (Deformation deformation : deformations) {
                deformation.pose(figure.rig(), palette, positions, normals, tangents);
                next = encode(deformation.bind().vertexCount(), next);
            }
            MemorySegment.copy(
                    texels, 0, target, ValueLayout.JAVA_LONG, frame * texels.length * TEXEL_BYTES, texels.length);
        }

        private int encode(int vertices, int firstTexel) {
            int next = firstTexel;
            for (int vertex = 0, at = 0; vertex < vertices; vertex++, at += 3) {
                texels[next++] = coordinate(positions[at] - center.x())
                        | coordinate(positions[at + 1] - center.y()) << 16
                        | coordinate(positions[at + 2] - center.z()) << 32
                        | direction(normals, at) << 48;
                if (tangents != null) {
                    texels[next++] = direction(tangents, 4 * vertex) | (tangents[4 * vertex + 3] < 0 ? 1L << 32 : 0);
                }
            }
            return next;
        }

        private long coordinate(float fromCenter) {
            return (int) (fromCenter * scale + (HALF_RANGE + 0.5f)) & 0xFFFF;
        }
    }
}
