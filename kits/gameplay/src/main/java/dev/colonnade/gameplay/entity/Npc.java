package dev.colonnade.gameplay.entity;

import dev.colonnade.animation.Gait;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.combat.Loadout;
import dev.colonnade.gameplay.combat.internal.entity.DeathAnimationBehavior;
import dev.colonnade.gameplay.vitals.AfterDeath;
import dev.colonnade.physics.CharacterController;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.steering.Agent;

/**
 * A character of the enemies' team, which stands on its origin, is animated by its gait, and can fight and die. It decides nothing
 * by itself: a game extends it with behaviors, and with an {@link Agent} to move it.
 */
@EntityClass(
        behaviors = {PlacementBehavior.class, CharacterController.class, DeathAnimationBehavior.class},
        components = Gait.class)
public interface Npc extends Obstacle, Talker, Zone, Grounded, Fighter, StatHolder, CharacterEntity, Dropper {
    CharacterBody CAPSULE = CharacterBody.DEFAULTS.withCapsule(0.4f, 1.8f, 0.9f);
    NpcSpawn DEFAULTS = new NpcSpawn()
            .url("capsule")
            .team(Loadout.ENEMIES)
            .afterDeath(AfterDeath.DESPAWN)
            .deathDelay(3);
}
