package dev.colonnade.physics.body;

import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * One piece of a compound body.
 *
 * @param name by which collider debugging knows it
 * @param shape a box, sphere, capsule or cylinder
 * @param size as that of a {@link Body}
 * @param position of its middle, relative to the entity
 * @param rotation null for none
 */
public record BodyPart(
        String name,
        BodyShape shape,
        Vector3 size,
        Vector3 position,
        @Nullable Rotation rotation) {
    public static final BodyPart DEFAULTS = new BodyPart("", BodyShape.BOX, new Vector3(1, 1, 1), Vector3.ZERO, null);
}
