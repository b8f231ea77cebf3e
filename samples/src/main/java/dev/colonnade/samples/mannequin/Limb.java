package dev.colonnade.samples.mannequin;

import dev.colonnade.rig.Bone;
import dev.colonnade.rig.SkinJoint;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** The mannequin's bones, parents first, each with its place in the standing figure. It faces -Z, so its left is -X. */
enum Limb {
    HIPS("Hips", null, 0, 0.9f),
    CHEST("Chest", HIPS, 0, 1.1f),
    NECK("Neck", CHEST, 0, 1.42f),
    HEAD("Head", NECK, 0, 1.48f),
    LEFT_ARM("UpperArm.L", CHEST, -0.26f, 1.36f),
    LEFT_FOREARM("LowerArm.L", LEFT_ARM, -0.28f, 1.1f),
    LEFT_HAND("Hand.L", LEFT_FOREARM, -0.28f, 0.86f),
    RIGHT_ARM("UpperArm.R", CHEST, 0.26f, 1.36f),
    RIGHT_FOREARM("LowerArm.R", RIGHT_ARM, 0.28f, 1.1f),
    RIGHT_HAND("Hand.R", RIGHT_FOREARM, 0.28f, 0.86f),
    LEFT_THIGH("UpperLeg.L", HIPS, -0.1f, 0.86f),
    LEFT_SHIN("LowerLeg.L", LEFT_THIGH, -0.1f, 0.48f),
    LEFT_FOOT("Foot.L", LEFT_SHIN, -0.1f, 0.1f),
    RIGHT_THIGH("UpperLeg.R", HIPS, 0.1f, 0.86f),
    RIGHT_SHIN("LowerLeg.R", RIGHT_THIGH, 0.1f, 0.48f),
    RIGHT_FOOT("Foot.R", RIGHT_SHIN, 0.1f, 0.1f);

    final float x;
    final float y;
    private final String boneName;
    private final @Nullable Limb parent;

    Limb(String boneName, @Nullable Limb parent, float x, float y) {
        this.boneName = boneName;
        this.parent = parent;
        this.x = x;
        this.y = y;
    }

    /** Of its bone and its joint. */
    @SuppressWarnings("EnumOrdinal") // The skeleton lists the bones in this order.
    int index() {
        return ordinal();
    }

    Bone bone() {
        return parent == null
                ? Bone.at(boneName, -1, x, y, 0)
                : Bone.at(boneName, parent.index(), x - parent.x, y - parent.y, 0);
    }

    SkinJoint joint() {
        return new SkinJoint(index(), new Matrix4f().translation(-x, -y, 0));
    }
}
