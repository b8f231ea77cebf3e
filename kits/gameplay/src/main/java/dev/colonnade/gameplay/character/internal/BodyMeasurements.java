package dev.colonnade.gameplay.character.internal;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.gameplay.character.BodyJoint;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Pose;
import dev.colonnade.rig.Rig;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What is measured once of a rigged mesh, in the model's own space. It holds neither the mesh nor the rig. Immutable. */
final class BodyMeasurements {
    /** Feet that reach less than this share of the hips' height beyond the ankles point nowhere. */
    private static final float POINTING = 0.02f;

    final RigJoints anatomy;

    /** Both, or none. */
    final List<Leg> legs;

    final List<Sway.Link> swaying;

    /** Level, and of unit length. */
    final Vector3fc forward;

    /** The head at rest, or with none the middle of the mesh. */
    final Vector3fc face;

    /** The height that the clips take for the ground: that of the lower sole in the first frame of the idle clip. */
    final float floor;

    /** Of the hips over the lower sole, at rest. */
    final float hipHeight;

    /** Whether it stands on two legs. Lowering the hips of any other body would push its forelegs into the ground. */
    final boolean isBiped;

    BodyMeasurements(Mesh mesh, Rig rig, RigJoints anatomy) {
        this.anatomy = anatomy;
        Pose rest = new Pose(rig);
        Skin skin = new Skin(mesh, rig);
        List<Leg> found = Stream.of(Side.values())
                .flatMap(side -> Leg.measure(side, anatomy, skin, rest).stream())
                .toList();
        int hips = anatomy.bone(BodyJoint.HIPS);
        int head = anatomy.bone(BodyJoint.HEAD);
        boolean whole = found.size() == 2 && found.stream().allMatch(leg -> Leg.hangsFrom(leg.thigh(), hips, rest));
        legs = whole ? found : List.of();
        face = head >= 0 ? placeOf(head, rest) : middleOf(mesh);
        hipHeight =
                whole ? Math.max(placeOf(hips, rest).y, placeOf(legs.getFirst().thigh(), rest).y) - lowerSole(rest) : 0;
        isBiped = hipHeight > 0 && (head < 0 || isUpright(face.sub(placeOf(hips, rest), new Vector3f())));
        forward = facing(rest);
        floor = lowerSole(firstFrame(mesh, rig));
        swaying = Sway.linksOf(rest, forward);
    }

    static Vector3f placeOf(int bone, Pose pose) {
        return pose.matrix(bone, new Matrix4f()).getTranslation(new Vector3f());
    }

    static Vector3f middleOf(Mesh mesh) {
        return mesh.bounds()
                .map(box -> box.min().add(box.max(), new Vector3f()).mul(0.5f))
                .orElseGet(Vector3f::new);
    }

    private static boolean isUpright(Vector3fc spine) {
        return spine.y() * Math.abs(spine.y()) > spine.x() * spine.x() + spine.z() * spine.z();
    }

    private static Pose firstFrame(Mesh mesh, Rig rig) {
        String idle = AnimatedModel.rolesOf(mesh).get("idle");
        Pose pose = new Pose(rig);
        rig.clips().stream()
                .filter(clip -> clip.name().equals(idle))
                .findFirst()
                .ifPresent(clip -> pose.sample(clip, 0));
        return pose;
    }

    private float lowerSole(Pose pose) {
        return (float)
                legs.stream().mapToDouble(leg -> leg.soleIn(pose).y).min().orElse(0);
    }

    /** Where the feet point, or else what has the left leg on its left, or else the entity's forward. */
    private Vector3f facing(Pose rest) {
        if (legs.isEmpty()) {
            return new Vector3f(0, 0, -1);
        }
        Leg left = legs.getFirst();
        Leg right = legs.getLast();
        Vector3f way = left.pointing().add(right.pointing(), new Vector3f()).mul(0.5f, 0, 0.5f);
        if (way.length() <= POINTING * hipHeight) {
            way.set(0, 1, 0).cross(placeOf(right.thigh(), rest).sub(placeOf(left.thigh(), rest)));
        }
        return way.lengthSquared() > 0 ? way.normalize() : way.set(0, 0, -1);
    }
}
