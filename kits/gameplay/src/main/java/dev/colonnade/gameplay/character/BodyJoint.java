package dev.colonnade.gameplay.character;

/** The joints that the kit knows in a body. Each is a bone's origin, so a shin's is the knee. */
public enum BodyJoint {
    HIPS,
    CHEST,
    NECK,
    HEAD,
    LEFT_ARM,
    LEFT_FOREARM,
    LEFT_HAND,
    RIGHT_ARM,
    RIGHT_FOREARM,
    RIGHT_HAND,
    LEFT_THIGH,
    LEFT_SHIN,
    LEFT_FOOT,
    LEFT_TOE,
    RIGHT_THIGH,
    RIGHT_SHIN,
    RIGHT_FOOT,
    RIGHT_TOE
}
