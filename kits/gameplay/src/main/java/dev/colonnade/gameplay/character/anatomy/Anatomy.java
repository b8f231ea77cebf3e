package dev.colonnade.gameplay.character.anatomy;

import dev.colonnade.gameplay.character.BodyJoint;
import dev.colonnade.gameplay.character.Physique;
import dev.colonnade.gameplay.character.internal.RigJoints;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Rig;
import java.util.Map;
import java.util.Set;

/** Which bones of a rig are its {@link BodyJoint}s. A rig may have any of them, or none. Immutable. */
public final class Anatomy {
    private final RigJoints joints;

    private Anatomy(RigJoints joints) {
        this.joints = joints;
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
        return new Anatomy(RigJoints.of(rig, names));
    }

    /** Its index in the skeleton, or -1 if the rig lacks the joint. */
    public int bone(BodyJoint joint) {
        return joints.bone(joint);
    }

    /**
     * The joints that lie outside the skin of a mesh with this rig, at rest: those from which a line along one of the six axes meets
     * no triangle. Some do in any model that has holes, so compare with its unshaped mesh.
     */
    public Set<BodyJoint> jointsOutside(Mesh mesh) {
        return joints.jointsOutside(mesh);
    }

    /**
     * A mesh with this rig in another shape, as for a preview. One with no rig is returned as it is.
     *
     * @throws IllegalArgumentException if a slider is not finite
     */
    public Mesh shaped(Mesh mesh, Physique shape) {
        return joints.shaped(mesh, shape);
    }
}
