package dev.colonnade.gltf;

import static java.util.Objects.requireNonNull;

import dev.colonnade.mesh.Deformation;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.rig.SkinJoint;
import dev.colonnade.rig.Track;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The rig of one mesh that is made of a model's nodes, and the way to tie their geometries to it. */
public final class Rigging {
    private final Movables movables;
    private final List<Bone> bones = new ArrayList<>();
    private final List<SkinJoint> joints = new ArrayList<>();
    private final List<Skeleton.Morph> morphs = new ArrayList<>();
    private final Map<Integer, List<Track>> tracksByClip = new TreeMap<>();
    private final Map<Integer, Integer> boneOfNode = new HashMap<>();
    private final Map<Integer, Integer> jointOfNode = new HashMap<>();
    private final Map<Integer, Integer> firstMorphOfNode = new HashMap<>();
    private final IdentityHashMap<List<SkinJoint>, Integer> firstJointOfSkin = new IdentityHashMap<>();

    /** The nodes that a clip can carry along: its targets, the joints of skins, which take other files' clips, and all under them. */
    private final Set<Integer> carried = new HashSet<>();

    private final Rig rig;

    private Rigging(Movables movables, List<Integer> members, Matrix4fc space) {
        this.movables = movables;
        Set<Integer> skinJoints = new HashSet<>();
        Set<List<SkinJoint>> skins = Collections.newSetFromMap(new IdentityHashMap<>());
        members.stream()
                .map(node -> at(node).skin())
                .filter(skins::add)
                .flatMap(List::stream)
                .forEach(joint -> skinJoints.add(joint.bone()));
        Set<Integer> own = new HashSet<>(members);
        Set<Integer> held = withAncestors(Stream.of(members.getFirst()).map(node -> at(node).parent()));
        int top = addSpace(space);
        withAncestors(Stream.concat(members.stream(), skinJoints.stream())).stream()
                .sorted(Comparator.comparingInt(node -> at(node).rank()))
                .forEach(
                        node -> addBone(node, top, own.contains(node), skinJoints.contains(node), held.contains(node)));
        members.forEach(this::addJoints);
        List<Clip> clips = tracksByClip.entrySet().stream()
                .map(clip -> new Clip(movables.clipNames().get(clip.getKey()), clip.getValue()))
                .toList();
        rig = new Rig(new Skeleton(bones, morphs), joints, clips);
    }

    static Optional<Rigging> of(Movables movables, List<Integer> sceneNodes, Matrix4fc space) {
        List<Integer> members = sceneNodes.stream().map(movables.scene()::get).toList();
        boolean moves = members.stream()
                .map(movables.nodes()::get)
                .anyMatch(node -> node.deforms() || !node.channels().isEmpty());
        return moves ? Optional.of(new Rigging(movables, members, space)) : Optional.empty();
    }

    public Rig rig() {
        return rig;
    }

    /**
     * Makes a geometry follow its node, with its skin and morph targets if it is one of the model's own.
     *
     * @param node an index in {@link Model#nodes}
     * @param own the geometry in that node's space
     * @param placed the same in the mesh's space
     */
    public Geometry tie(int node, Geometry own, Geometry placed) {
        int index = movables.scene().get(node);
        Integer ownJoint = jointOfNode.get(index);
        if (ownJoint == null || own.vertexCount() == 0) {
            return placed;
        }
        Deformation given = movables.deformations().get(own);
        return placed.with(
                given == null || !at(index).deforms() ? rigid(own, ownJoint) : renumbered(given, index, ownJoint));
    }

    private static Deformation rigid(Geometry own, int joint) {
        int[] named = new int[Deformation.INFLUENCES_PER_SET * own.vertexCount()];
        float[] weights = new float[named.length];
        Arrays.fill(named, joint);
        for (int first = 0; first < weights.length; first += Deformation.INFLUENCES_PER_SET) {
            weights[first] = 1;
        }
        return new Deformation(own, named, weights, List.of());
    }

    private Deformation renumbered(Deformation given, int node, int ownJoint) {
        List<SkinJoint> skin = at(node).skin();
        int firstJoint = firstJointOfSkin.getOrDefault(skin, 0);
        int[] named = new int[given.joints().remaining()];
        float[] weights = new float[named.length];
        given.joints().get(named);
        given.weights().get(weights);
        Arrays.setAll(named, slot -> named[slot] < skin.size() ? firstJoint + named[slot] : ownJoint);
        int firstMorph = firstMorphOfNode.getOrDefault(node, 0);
        List<Deformation.Target> targets = given.targets().stream()
                .limit(at(node).morphs().size())
                .map(target -> new Deformation.Target(
                        firstMorph + target.morph(), target.positions(), target.normals(), target.tangents()))
                .toList();
        return new Deformation(given.bind(), named, weights, targets);
    }

    /** Adds the nameless bones that undo the mesh's own transform, and returns the last. A bone scales first, so it takes two. */
    private int addSpace(Matrix4fc space) {
        if (space.equals(new Matrix4f(), 0)) {
            return -1;
        }
        Bone placed = NodeTree.decompose("", space);
        Quaternionf back = placed.rotation().conjugate(new Quaternionf());
        bones.add(new Bone("", -1, new Vector3f(), new Quaternionf(), new Vector3f(1).div(placed.scale())));
        bones.add(new Bone("", 0, placed.translation().negate(new Vector3f()).rotate(back), back, new Vector3f(1)));
        return 1;
    }

    private void addBone(int index, int top, boolean member, boolean skinJoint, boolean held) {
        Movables.Movable node = at(index);
        Bone rest = node.rest();
        int bone = bones.size();
        int firstMorph = morphs.size();
        bones.add(new Bone(
                rest.name(),
                boneOfNode.getOrDefault(node.parent(), top),
                rest.translation(),
                rest.rotation(),
                rest.scale()));
        boneOfNode.put(index, bone);
        if (member) {
            firstMorphOfNode.put(index, firstMorph);
            morphs.addAll(node.morphs());
        }
        if (held) {
            return;
        }
        if (skinJoint || !node.channels().isEmpty() || carried.contains(node.parent())) {
            carried.add(index);
        }
        for (Channel channel : node.channels()) {
            boolean weight = channel.track().property() == Track.Property.WEIGHT;
            if (member || !weight) {
                tracksByClip
                        .computeIfAbsent(channel.animation(), _ -> new ArrayList<>())
                        .add(channel.track()
                                .withTarget(
                                        weight ? firstMorph + channel.track().target() : bone));
            }
        }
    }

    private void addJoints(int index) {
        Movables.Movable node = at(index);
        if (!node.hasMesh() || !(node.deforms() || carried.contains(index))) {
            return;
        }
        if (firstJointOfSkin.putIfAbsent(node.skin(), joints.size()) == null) {
            node.skin()
                    .forEach(joint -> joints.add(
                            new SkinJoint(requireNonNull(boneOfNode.get(joint.bone())), joint.inverseBind())));
        }
        jointOfNode.put(index, joints.size());
        joints.add(new SkinJoint(requireNonNull(boneOfNode.get(index)), new Matrix4f()));
    }

    private Set<Integer> withAncestors(Stream<Integer> nodes) {
        Set<Integer> all = new HashSet<>();
        nodes.forEach(first -> {
            int node = first;
            while (node >= 0 && all.add(node)) {
                node = at(node).parent();
            }
        });
        return all;
    }

    private Movables.Movable at(int node) {
        return movables.nodes().get(node);
    }
}
