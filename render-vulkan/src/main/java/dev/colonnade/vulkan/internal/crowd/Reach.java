package dev.colonnade.vulkan.internal.crowd;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Deformation;
import dev.colonnade.rig.Pose;
import dev.colonnade.rig.Rig;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * How far a figure's vertices can get from its middle. Each joint has a sphere around the vertices that hang on it. A posed
 * vertex is a mean of points in those spheres, so whatever ball holds them holds it, and holds any mix of such poses too.
 */
public final class Reach {
    private static final int SPHERE_FLOATS = 4;

    private final Rig rig;
    private final BakedFrames frames;
    private final Vector3fc center;

    /** In the bind pose. A joint on which nothing hangs has a negative radius. */
    private final float[] spheres;

    /** The farthest that each morph moves any vertex. */
    private final float[] morphs;

    private final float atRest;
    private final double[] ofSpans;

    public Reach(Figure figure) {
        rig = figure.rig();
        frames = new BakedFrames(rig);
        center = figure.geometries().stream()
                .flatMap(geometry -> geometry.bounds().stream())
                .reduce(Bounds::union)
                .orElseThrow()
                .center();
        spheres = jointSpheres(figure);
        morphs = new float[rig.skeleton().morphs().size()];
        figure.deformations().forEach(this::measureMorphs);
        atRest = of(frames.restPalette());
        ofSpans = frames.spans().parallelStream().mapToDouble(this::of).toArray();
    }

    public Vector3fc center() {
        return center;
    }

    /** Through the rest pose and every baked frame. */
    public float radius() {
        return (float) Math.max(atRest, Arrays.stream(ofSpans).max().orElse(0));
    }

    /** The length of what {@link #write} writes. */
    public int words() {
        return 7 + spheres.length + morphs.length + 4 * rig.clips().size();
    }

    /** Writes a rig as {@code play.comp} reads it. */
    public void write(StructWriter writer) {
        writer.putInt(rig.joints().size())
                .putInt(morphs.length)
                .putInt(rig.clips().size());
        writer.putVec3(center).putFloat(atRest);
        for (float value : spheres) {
            writer.putFloat(value);
        }
        for (float value : morphs) {
            writer.putFloat(value);
        }
        int[] spanOfClip = new int[rig.clips().size()];
        Arrays.fill(spanOfClip, -1);
        for (int i = 0; i < ofSpans.length; i++) {
            spanOfClip[frames.spans().get(i).clip()] = i;
        }
        for (int i : spanOfClip) {
            BakedFrames.Span span =
                    i < 0 ? new BakedFrames.Span(-1, 0, 0, 0) : frames.spans().get(i);
            writer.putInt((int) span.first()).putInt((int) span.intervals()).putFloat(span.seconds());
            writer.putFloat(i < 0 ? atRest : (float) ofSpans[i]);
        }
    }

    private float of(BakedFrames.Span span) {
        float[] most = {0};
        frames.sample(span, 1, (palette, _) -> most[0] = Math.max(most[0], of(palette)));
        return most[0];
    }

    private float of(float[] palette) {
        int joints = rig.joints().size();
        float swell = 0;
        for (int morph = 0; morph < morphs.length; morph++) {
            swell += Math.abs(palette[Pose.MATRIX_FLOATS * joints + morph]) * morphs[morph];
        }
        Matrix4x3f matrix = new Matrix4x3f();
        Vector3f point = new Vector3f();
        float most = 0;
        for (int joint = 0, at = 0; joint < joints; joint++, at += SPHERE_FLOATS) {
            if (spheres[at + 3] >= 0) {
                matrix.set(palette, Pose.MATRIX_FLOATS * joint)
                        .transformPosition(point.set(spheres[at], spheres[at + 1], spheres[at + 2]));
                most = Math.max(most, point.distance(center) + (spheres[at + 3] + swell) * largestStretch(matrix));
            }
        }
        return most;
    }

    /** As in {@code pose.glsl}. */
    private static float largestStretch(Matrix4x3f m) {
        float xy = Math.abs(m.m00() * m.m10() + m.m01() * m.m11() + m.m02() * m.m12());
        float yz = Math.abs(m.m10() * m.m20() + m.m11() * m.m21() + m.m12() * m.m22());
        float zx = Math.abs(m.m20() * m.m00() + m.m21() * m.m01() + m.m22() * m.m02());
        float x = Vector3f.lengthSquared(m.m00(), m.m01(), m.m02()) + xy + zx;
        float y = Vector3f.lengthSquared(m.m10(), m.m11(), m.m12()) + xy + yz;
        float z = Vector3f.lengthSquared(m.m20(), m.m21(), m.m22()) + yz + zx;
        return (float) Math.sqrt(Math.max(x, Math.max(y, z)));
    }

    private void measureMorphs(Deformation deformation) {
        float[] own = new float[morphs.length];
        for (Deformation.Target target : deformation.targets()) {
            float most = 0;
            for (FloatBuffer offsets = target.positions(); offsets.hasRemaining(); ) {
                most = Math.max(most, Vector3f.length(offsets.get(), offsets.get(), offsets.get()));
            }
            own[target.morph()] += most;
            morphs[target.morph()] = Math.max(morphs[target.morph()], own[target.morph()]);
        }
    }

    private static float[] jointSpheres(Figure figure) {
        int joints = figure.rig().joints().size();
        Vector3f[] lows = new Vector3f[joints];
        Vector3f[] highs = new Vector3f[joints];
        Arrays.setAll(lows, _ -> new Vector3f(Float.MAX_VALUE));
        Arrays.setAll(highs, _ -> new Vector3f(-Float.MAX_VALUE));
        forEachHanging(figure, (point, joint) -> {
            lows[joint].min(point);
            highs[joint].max(point);
        });
        float[] spheres = new float[SPHERE_FLOATS * joints];
        for (int joint = 0; joint < joints; joint++) {
            Vector3f middle = lows[joint].add(highs[joint]).mul(0.5f);
            System.arraycopy(
                    new float[] {middle.x, middle.y, middle.z, -1}, 0, spheres, SPHERE_FLOATS * joint, SPHERE_FLOATS);
        }
        forEachHanging(figure, (point, joint) -> {
            int at = SPHERE_FLOATS * joint;
            spheres[at + 3] = Math.max(spheres[at + 3], point.distance(spheres[at], spheres[at + 1], spheres[at + 2]));
        });
        return spheres;
    }

    private static void forEachHanging(Figure figure, ObjIntConsumer<Vector3fc> action) {
        Vector3f point = new Vector3f();
        for (Deformation deformation : figure.deformations()) {
            IntBuffer joints = deformation.joints();
            FloatBuffer weights = deformation.weights();
            for (FloatBuffer positions = deformation.bind().positions(); positions.hasRemaining(); ) {
                point.set(positions.get(), positions.get(), positions.get());
                for (int i = 0; i < deformation.influences(); i++) {
                    int joint = joints.get();
                    if (weights.get() > 0 && point.isFinite()) {
                        action.accept(point, joint);
                    }
                }
            }
        }
    }
}
