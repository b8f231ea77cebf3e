package dev.colonnade.gameplay.character.internal;

import dev.colonnade.animation.AnimationEvents;
import dev.colonnade.gameplay.character.BodyJoint;
import java.util.List;

/** One half of a body: its joints, and how names and events call it. */
enum Side {
    LEFT(AnimationEvents.Kind.FOOT_L, "l", "left"),
    RIGHT(AnimationEvents.Kind.FOOT_R, "r", "right");

    final AnimationEvents.Kind step;
    final String letter;
    final String word;

    Side(AnimationEvents.Kind step, String letter, String word) {
        this.step = step;
        this.letter = letter;
        this.word = word;
    }

    /** From the shoulder to the wrist. */
    List<BodyJoint> arm() {
        return this == LEFT
                ? List.of(BodyJoint.LEFT_ARM, BodyJoint.LEFT_FOREARM, BodyJoint.LEFT_HAND)
                : List.of(BodyJoint.RIGHT_ARM, BodyJoint.RIGHT_FOREARM, BodyJoint.RIGHT_HAND);
    }

    /** From the hip to the ankle. */
    List<BodyJoint> leg() {
        return this == LEFT
                ? List.of(BodyJoint.LEFT_THIGH, BodyJoint.LEFT_SHIN, BodyJoint.LEFT_FOOT)
                : List.of(BodyJoint.RIGHT_THIGH, BodyJoint.RIGHT_SHIN, BodyJoint.RIGHT_FOOT);
    }

    BodyJoint toe() {
        return this == LEFT ? BodyJoint.LEFT_TOE : BodyJoint.RIGHT_TOE;
    }
}
