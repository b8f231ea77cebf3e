package dev.colonnade.animation;

import dev.colonnade.ecs.Component;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Vector3;

/**
 * Makes a scene entity follow a bone of its parent, which is {@link Animated}. Each step sets its {@link Position} and
 * {@link Rotation}; its {@link Scale} stays its own. To change the bone, set a whole new record.
 *
 * @param offset from the bone, along the bone's axes, in the units of the parent's mesh
 * @param rotation relative to the bone
 * @param key zero, until the first step has noted the bone's key here and put the entity in place as by a teleport
 */
@Component
public record Attachment(String bone, Vector3 offset, Rotation rotation, int key) {
    public static final Attachment DEFAULTS = to("");

    public static Attachment to(String bone) {
        return to(bone, Vector3.ZERO, Rotation.DEFAULTS);
    }

    public static Attachment to(String bone, Vector3 offset, Rotation rotation) {
        return new Attachment(bone, offset, rotation, 0);
    }
}
