package dev.colonnade.gameplay.character.internal;

import dev.colonnade.gameplay.character.BodyJoint;
import dev.colonnade.gameplay.character.Physique;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Pose;
import dev.colonnade.rig.Rig;
import dev.colonnade.yaml.Spelling;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Which bones of a rig are its {@link BodyJoint}s. A rig may have any of them, or none. Immutable. */
public final class RigJoints {
    private final Map<BodyJoint, Integer> bones;

    private RigJoints(Map<BodyJoint, Integer> bones) {
        this.bones = bones;
    }

    public static RigJoints of(Rig rig, Map<BodyJoint, String> names) {
        Map<BodyJoint, Integer> given = new EnumMap<>(BodyJoint.class);
        names.forEach((joint, name) -> given.put(joint, boneCalled(rig, name)));
        return new RigJoints(JointFinder.find(rig, given));
    }

    public int bone(BodyJoint joint) {
        return bones.getOrDefault(joint, -1);
    }

    public Set<BodyJoint> jointsOutside(Mesh mesh) {
        Pose rest = new Pose(mesh.rig().orElseThrow(() -> new IllegalArgumentException("The mesh has no rig")));
        Set<BodyJoint> outside = EnumSet.noneOf(BodyJoint.class);
        bones.forEach((joint, bone) -> {
            if (!Enclosure.surrounds(mesh, rest.matrix(bone, new Matrix4f()).getTranslation(new Vector3f()))) {
                outside.add(joint);
            }
        });
        return outside;
    }

    public Mesh shaped(Mesh mesh, Physique shape) {
        if (!Stream.of(Physique.Slider.values()).allMatch(slider -> Float.isFinite(shape.get(slider)))) {
            throw new IllegalArgumentException("A body's sliders must be finite, unlike " + shape);
        }
        Rig rig = mesh.rig().orElse(null);
        return rig == null || shape.equals(Physique.DEFAULTS) ? mesh : new PhysiqueWarp(mesh, rig, this, shape).apply();
    }

    public static int boneCalled(Rig rig, String name) {
        int bone = rig.skeleton().indexOf(name);
        if (bone < 0) {
            List<String> names = rig.skeleton().bones().stream().map(Bone::name).toList();
            throw new IllegalArgumentException(
                    "There is no bone '%s'. %s".formatted(name, Spelling.advice(name, names)));
        }
        return bone;
    }
}
