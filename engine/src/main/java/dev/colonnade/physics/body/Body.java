package dev.colonnade.physics.body;

import dev.colonnade.ecs.State;
import dev.colonnade.scene.Vector3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a rigid body. A change takes effect when the next step starts.
 *
 * @param size the width, height and depth of a primitive shape around the entity's origin, or null to measure its mesh.
 *     The entity's scale applies to both.
 * @param parts if there are any, they are the shape, and {@code shape} and {@code size} are not used
 * @param mass in kilograms; only a dynamic body's counts
 * @param friction two bodies have the geometric mean of theirs
 * @param restitution from 0 for no bounce to 1; two bodies have the larger of theirs
 * @param linearDamping the part of its velocity that it loses in a second
 * @param angularDamping the same for its angular velocity
 * @param continuous whether it is swept along its path, so that it cannot pass through what is thin
 * @param sensor whether everything passes through it. A sensor always reports collisions.
 */
@State
public record Body(
        BodyShape shape,
        @Nullable Vector3 size,
        List<BodyPart> parts,
        Motion motion,
        float mass,
        float friction,
        float restitution,
        float linearDamping,
        float angularDamping,
        float gravityFactor,
        boolean continuous,
        boolean sensor) {
    public static final Body DEFAULTS =
            new Body(BodyShape.BOX, null, List.of(), Motion.DYNAMIC, 1, 0.5f, 0, 0, 0.1f, 1, false, false);
}
