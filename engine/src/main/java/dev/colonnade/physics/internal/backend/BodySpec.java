package dev.colonnade.physics.internal.backend;

import dev.colonnade.collision.Collision;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.shape.Shape;
import org.jspecify.annotations.Nullable;

/**
 * All about a body that stays as it is while it moves.
 *
 * @param shape scaled; solid if the body is dynamic, a sensor or a character
 * @param character null unless it is one, which is kinematic and never turns
 */
public record BodySpec(
        Shape shape,
        Motion motion,
        Matter matter,
        Collision collision,
        boolean continuous,
        boolean sensor,
        @Nullable CharacterBody character) {

    /** The fields of {@link Body} that have these names. */
    public record Matter(
            float mass,
            float friction,
            float restitution,
            float linearDamping,
            float angularDamping,
            float gravityFactor) {}

    public boolean isDynamic() {
        return motion == Motion.DYNAMIC;
    }

    public boolean isCharacter() {
        return character != null;
    }

    /** Whether its entity is sent collision events. */
    public boolean reports() {
        return sensor || collision.reportsCollisions();
    }
}
