package dev.colonnade.gameplay.character.internal;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.rig.SkinJoint;
import dev.colonnade.rig.Track;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A figure of boxes, 1.8 m tall, that faces -Z. Its hips are 1 m high and its straight legs 0.8 m long. {@code Walk} lifts the left
 * foot 0.2 m and has it down again at 0.5 s, and then the right; {@code Lift} raises the left by a metre a second; {@code Squat}
 * holds the hips 0.5 m over the soles.
 */
final class Doll implements MeshSource {
    static final Vector3fc SOLE = new Vector3f(0, -0.1f, -0.05f);

    private final List<Bone> bones = new ArrayList<>();
    private final List<SkinJoint> joints = new ArrayList<>();
    private final List<Geometry> boxes = new ArrayList<>();
    private final List<Vector3f> places = new ArrayList<>();

    Doll() {
        int hips = add("Hips", -1, new Vector3f(0, 1, 0), new Vector3f(), 0.3f, 0.2f, 0.2f);
        int chest = add("Chest", hips, new Vector3f(0, 1.2f, 0.06f), new Vector3f(0, 0.1f, -0.06f), 0.36f, 0.36f, 0.2f);
        int neck = add("Neck", chest, new Vector3f(0, 1.5f, 0), new Vector3f(0, 0.04f, 0), 0.1f, 0.1f, 0.1f);
        add("Head", neck, new Vector3f(0, 1.6f, 0), new Vector3f(0, 0.09f, 0), 0.2f, 0.22f, 0.2f);
        for (String side : List.of("L", "R")) {
            float x = side.equals("L") ? -0.1f : 0.1f;
            Vector3f down = new Vector3f(0, -0.18f, 0);
            int thigh = add("Thigh." + side, hips, new Vector3f(x, 0.9f, 0), down, 0.1f, 0.4f, 0.1f);
            int shin = add("Shin." + side, thigh, new Vector3f(x, 0.5f, 0), down, 0.1f, 0.4f, 0.1f);
            add("Foot." + side, shin, new Vector3f(x, 0.1f, 0), new Vector3f(0, -0.04f, -0.05f), 0.1f, 0.12f, 0.2f);
            add("Wing." + side, chest, new Vector3f(x, 1.3f, 0.1f), new Vector3f(x, 0, 0), 0.3f, 0.1f, 0.02f);
        }
        int tail = add("Tail1", hips, new Vector3f(0, 1, 0.1f), new Vector3f(), 0.05f, 0.05f, 0.2f);
        add("Tail2", tail, new Vector3f(0, 1, 0.3f), new Vector3f(), 0.05f, 0.05f, 0.2f);
        add("Detail", hips, new Vector3f(0, 1, -0.1f), new Vector3f(), 0.05f, 0.05f, 0.05f);
    }

    @Override
    public Mesh load(AssetScope assets) {
        return mesh();
    }

    @Override
    public Optional<String> path() {
        return Optional.of("doll.glb");
    }

    Mesh mesh() {
        Rig rig = new Rig(
                new Skeleton(bones, List.of()),
                joints,
                List.of(
                        new Clip("Idle", List.of(lift("Hips", 0, 0))),
                        new Clip("Walk", List.of(lift("Thigh.L", 0, 0.2f, 0, 0, 0), lift("Thigh.R", 0, 0, 0, 0.2f, 0))),
                        new Clip("Lift", List.of(lift("Thigh.L", 0, 1))),
                        new Clip(
                                "Squat",
                                List.of(
                                        lift("Hips", -0.5f, -0.5f),
                                        lift("Thigh.L", 0.5f, 0.5f),
                                        lift("Thigh.R", 0.5f, 0.5f)))));
        List<Mesh.Part> parts = IntStream.range(0, boxes.size())
                .mapToObj(i -> new Mesh.Part(Deformation.rigid(boxes.get(i), i).atRest(rig), Material.of(Color.WHITE)))
                .toList();
        return Mesh.of(parts).withRig(rig);
    }

    private int add(String name, int parent, Vector3f at, Vector3f boxOffset, float width, float height, float depth) {
        Vector3f own = parent < 0 ? at : at.sub(places.get(parent), new Vector3f());
        bones.add(Bone.at(name, parent, own.x, own.y, own.z));
        joints.add(new SkinJoint(places.size(), new Matrix4f().translation(at).invert()));
        boxes.add(Shapes.box(width, height, depth)
                .transformed(new Matrix4f().translation(at).translate(boxOffset)));
        places.add(at);
        return places.size() - 1;
    }

    /** Over one second. */
    private Track lift(String name, float... heights) {
        int bone = new Skeleton(bones, List.of()).indexOf(name);
        Vector3fc rest = bones.get(bone).translation();
        float[] times = new float[heights.length];
        FloatBuffer values = FloatBuffer.allocate(3 * heights.length);
        for (int i = 0; i < heights.length; i++) {
            times[i] = i / (heights.length - 1f);
            values.put(rest.x()).put(rest.y() + heights[i]).put(rest.z());
        }
        return new Track(bone, Track.Property.TRANSLATION, Track.Interpolation.LINEAR, times, values.array());
    }
}
