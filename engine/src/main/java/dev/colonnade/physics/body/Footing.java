package dev.colonnade.physics.body;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.scene.Vector3;

/**
 * What physics found under a character. Writing it has no effect.
 *
 * @param grounded whether it stands on ground that is not too steep
 * @param ground the entity that it stands or slides on, or {@link Entities#NONE} for scenery and in the air
 * @param normal of that ground, or zero in the air
 */
@Component
public record Footing(boolean grounded, @EntityRef long ground, Vector3 normal) {}
