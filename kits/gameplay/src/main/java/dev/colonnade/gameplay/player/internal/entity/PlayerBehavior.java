package dev.colonnade.gameplay.player.internal.entity;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.actor.PlayerView;
import dev.colonnade.gameplay.entity.Playable;
import dev.colonnade.gameplay.player.AimRef;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.player.PlayerAvatarRef;
import dev.colonnade.gameplay.player.PlayerProfileView;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.render.Layers;
import dev.colonnade.render.LayersRef;
import dev.colonnade.scene.RotationView;

/** The behavior of a {@link Playable}. */
@Behavior
public final class PlayerBehavior {
    @OnCreate
    void begin(
            PlayerView player,
            AimRef aim,
            RotationView rotation,
            LayersRef layers,
            PlayerAvatarRef avatar,
            PlayerProfileView profile,
            @Reads PlayerConfig config) {
        if (player.index() < 0 || player.index() >= Actions.MAX_PLAYERS) {
            throw new IllegalArgumentException(
                    "player.index must be from 0 to " + (Actions.MAX_PLAYERS - 1) + ", not " + player.index());
        }
        if (aim.mode() == CameraMode.NONE || !config.camera().modes().contains(aim.mode())) {
            aim.mode(config.camera().modes().getFirst());
        }
        AimLimits.face(aim, Angles.yawOf(rotation.y(), rotation.w()));
        // A layer of its own lets its first-person view leave it out, while others see it.
        if (layers.mask() == Layers.DEFAULTS.mask()) {
            layers.mask(Integer.MIN_VALUE >>> (player.index() % 16));
        }
        if (player.index() == 0 && !profile.character().isEmpty()) {
            avatar.character(profile.character());
        }
    }

    /** Makes it one of the game's characters. */
    @Op
    void become(PlayerAvatarRef avatar, Self self, @Reads PlayerConfig config, String character) {
        avatar.character(character);
        config.character(character).ifPresent(model -> model.components().forEach(self::add));
    }
}
