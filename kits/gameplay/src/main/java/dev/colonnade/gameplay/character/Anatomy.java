package dev.colonnade.gameplay.character;

import static java.util.Objects.requireNonNull;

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
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Which bones of a rig are its {@link BodyJoint}s. A rig may have any of them, or none. Immutable. */
public final class Anatomy {
    private final Map<BodyJoint, Integer> bones;

    private Anatomy(Map<BodyJoint, Integer> bones) {
        this.bones = bones;
    }

    /** Goes by the names that Mixamo, Blender, Rigify, Unreal and the like give. */
    public static Anatomy of(Rig rig) {
        return of(rig, Map.of());
    }

    /**
     * The same, with the names of some joints' bones given.
     *
     * @throws IllegalArgumentException if the rig has no bone of such a name
     */
    public static Anatomy of(Rig rig, Map<BodyJoint, String> names) {
        Map<BodyJoint, Integer> given = new EnumMap<>(BodyJoint.class);
        names.forEach((joint, name) -> given.put(joint, boneCalled(rig, name)));
        return new Anatomy(JointFinder.find(rig, given));
    }

    /** Its index in the skeleton, or -1 if the rig lacks the joint. */
    public int bone(BodyJoint joint) {
        return bones.getOrDefault(joint, -1);
    }

    /**
     * The joints that lie outside the skin of a mesh with this rig, at rest: those from which a line along one of the six axes meets
     * no triangle. Some do in any model that has holes, so compare with its unshaped mesh.
     */
    public Set<BodyJoint> jointsOutside(Mesh mesh) {
        Pose rest = new Pose(requireNonNull(mesh.rig(), "The mesh has no rig"));
        Set<BodyJoint> outside = EnumSet.noneOf(BodyJoint.class);
        bones.forEach((joint, bone) -> {
            if (!Enclosure.surrounds(mesh, rest.matrix(bone, new Matrix4f()).getTranslation(new Vector3f()))) {
                outside.add(joint);
            }
        });
        return outside;
    }

    static int boneCalled(Rig rig, String name) {
        int bone = rig.skeleton().indexOf(name);
        if (bone < 0) {
            List<String> names = rig.skeleton().bones().stream().map(Bone::name).toList();
            throw new IllegalArgumentException(
                    "There is no bone '%s'. %s".formatted(name, Spelling.advice(name, names)));
        }
        return bone;
    }
}
