package dev.colonnade.vulkan.internal;

import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.internal.frame.BakedPlay;
import dev.colonnade.rig.Bake;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Pose;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.rig.SkinJoint;
import dev.colonnade.rig.Track;
import dev.colonnade.rig.Track.Interpolation;
import dev.colonnade.rig.Track.Property;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A rig of two joints, the second of which its clips move, and things that hang on it. Each clip lasts a second. */
final class Puppets {
    /** By 3 along x. */
    static final int SLIDE = 0;

    /** By 3 along y. */
    static final int RISE = 1;

    /** Turns and stretches unevenly, and raises the morph to 1. */
    static final int TWIST = 2;

    /** By 40 along x. */
    static final int LEAP = 3;

    /** Raises the morph to 1. */
    static final int SWELL = 4;

    /** By 3 along x, and is not baked. */
    static final int UNBAKED = 5;

    static final Rig RIG = new Rig(
                    new Skeleton(
                            List.of(Bone.at("root", -1, 0, 0, 0), Bone.at("limb", 0, 0, 0, 0)),
                            List.of(new Skeleton.Morph("swell", 0))),
                    List.of(new SkinJoint(0, new Matrix4f()), new SkinJoint(1, new Matrix4f())),
                    List.of(
                            new Clip("slide", List.of(track(Property.TRANSLATION, 0, 0, 0, 3, 0, 0))),
                            new Clip("rise", List.of(track(Property.TRANSLATION, 0, 0, 0, 0, 3, 0))),
                            new Clip(
                                    "twist",
                                    List.of(
                                            track(Property.ROTATION, 0, 0, 0, 1, 0, 0.36f, 0.48f, 0.8f),
                                            track(Property.SCALE, 1, 1, 1, 2, 1, 0.5f),
                                            track(Property.WEIGHT, 0, 1))),
                            new Clip("leap", List.of(track(Property.TRANSLATION, 0, 0, 0, 40, 0, 0))),
                            new Clip("swell", List.of(track(Property.WEIGHT, 0, 1))),
                            new Clip("unbaked", List.of(track(Property.TRANSLATION, 0, 0, 0, 3, 0, 0)))))
            .withBake(new Bake(List.of(SLIDE, RISE, TWIST, LEAP, SWELL), 30));

    private Puppets() {}

    /** {@link Shapes#SQUARE} on the moving joint. Its morph carries it 30 down. */
    static Mesh square(Material material) {
        Deformation rigid = Deformation.rigid(Shapes.SQUARE, 1);
        int[] joints = new int[16];
        float[] weights = new float[16];
        rigid.joints().get(joints);
        rigid.weights().get(weights);
        Deformation.Target down = Deformation.Target.of(0, 0, -30, 0, 0, -30, 0, 0, -30, 0, 0, -30, 0);
        return mesh(new Deformation(Shapes.SQUARE, joints, weights, List.of(down)), material);
    }

    static Mesh mesh(Deformation deformation, Material material) {
        return Mesh.of(deformation.atRest(RIG), material).withRig(RIG);
    }

    /** A ball with tangents, whose top follows the moving joint through a second set. Its morph moves all that one can. */
    static Deformation ball() {
        int count = Shapes.BALL.vertexCount();
        FloatBuffer points = Shapes.BALL.positions();
        FloatBuffer tangents = FloatBuffer.allocate(4 * count);
        FloatBuffer offsets = FloatBuffer.allocate(3 * count);
        IntBuffer joints = IntBuffer.allocate(8 * count);
        FloatBuffer weights = FloatBuffer.allocate(8 * count);
        while (points.hasRemaining()) {
            Vector3f point = new Vector3f(points.get(), points.get(), points.get());
            Vector3f around = new Vector3f(point.z + 1e-6f, 0, -point.x).normalize();
            float top = Math.clamp(0.5f + point.y, 0, 1);
            tangents.put(new float[] {around.x, 0, around.z, -1});
            offsets.put(new float[] {0, 0.4f * Math.max(0, point.x), 0});
            joints.put(new int[] {0, 0, 0, 1, 0, 1, 0, 0});
            weights.put(new float[] {1 - top, 0, 0, top / 4, 0, 3 * top / 4, 0, 0});
        }
        offsets.flip();
        return new Deformation(
                Shapes.BALL.with(Geometry.Attribute.TANGENT, tangents.array()),
                joints.array(),
                weights.array(),
                List.of(new Deformation.Target(0, offsets, offsets, offsets)));
    }

    static float[] palette(int clip, float seconds) {
        return palette(RIG, clip, seconds);
    }

    static float[] palette(Rig rig, int clip, float seconds) {
        Pose pose = new Pose(rig).sample(rig.clips().get(clip), seconds);
        float[] palette = new float[pose.paletteFloats()];
        pose.writePalette(palette, 0);
        return palette;
    }

    static BakedPlay at(int clip, float seconds) {
        return new BakedPlay(clip, seconds, 0, -1, 0, 0, 0, 0);
    }

    /** Poses the frame's last instance in one way or the other. */
    static TestFrame pose(TestFrame frame, boolean baked, int clip, float seconds) {
        return baked ? frame.with(at(clip, seconds)) : frame.posed(palette(clip, seconds));
    }

    /** A shape that no rig moves: the deformation's, as the processor poses it. */
    static Geometry frozen(Deformation deformation, float[] palette) {
        Geometry bind = deformation.bind();
        float[] positions = new float[3 * bind.vertexCount()];
        float[] normals = new float[positions.length];
        float[] tangents = new float[4 * bind.vertexCount()];
        int[] indices = new int[3 * bind.triangleCount()];
        bind.indices().get(indices);
        deformation.pose(RIG, palette, positions, normals, tangents);
        return new Geometry(positions, normals, new float[2 * bind.vertexCount()], indices)
                .with(Geometry.Attribute.TANGENT, tangents);
    }

    private static Track track(Property property, float... values) {
        return new Track(
                property == Property.WEIGHT ? 0 : 1, property, Interpolation.LINEAR, new float[] {0, 1}, values);
    }
}
