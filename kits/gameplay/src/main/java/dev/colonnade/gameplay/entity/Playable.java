package dev.colonnade.gameplay.entity;

import dev.colonnade.animation.Animated;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.player.Aim;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.player.PlayerAnimation;
import dev.colonnade.gameplay.player.PlayerAvatar;
import dev.colonnade.gameplay.player.PlayerMotion;
import dev.colonnade.gameplay.player.internal.entity.LastLevel;
import dev.colonnade.gameplay.player.internal.entity.LocomotionState;
import dev.colonnade.gameplay.player.internal.entity.PlayerBehavior;
import dev.colonnade.gameplay.vitals.AfterDeath;
import dev.colonnade.gameplay.vitals.Mortality;
import dev.colonnade.physics.CharacterController;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.render.Layers;

/** A character that the controls move. It stands on its origin, has no parent, and comes back three seconds after it dies. */
@EntityClass(
        behaviors = {CharacterController.class, PlayerBehavior.class},
        components = {
            Player.class,
            Hold.class,
            Aim.class,
            LocomotionState.class,
            LastLevel.class,
            PlayerMotion.class,
            PlayerAnimation.class,
            PlayerAvatar.class,
            Layers.class
        })
public interface Playable extends Animated, Mortal {
    CharacterBody BODY = new CharacterBody(0.35f, 1.8f, 0.9f, CharacterBody.DEFAULTS.maxSlope(), 0.35f, 70, 500, 2);
    Mortality MORTALITY = Mortality.DEFAULTS.withAfterDeath(AfterDeath.RESPAWN, 3);

    /** A player that is spawned with no mode starts in the game's first. */
    Aim AIM = new Aim(0, 0, CameraMode.NONE);
}
