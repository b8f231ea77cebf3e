package dev.colonnade.gameplay.player.internal;

import dev.colonnade.collision.CollisionView;
import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Reads;
import dev.colonnade.gameplay.actor.HoldView;
import dev.colonnade.gameplay.actor.PlayerView;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.player.internal.entity.LocomotionStateRef;
import dev.colonnade.gameplay.player.internal.entity.LocomotionStateView;
import dev.colonnade.gameplay.vitals.VitalsView;
import dev.colonnade.physics.body.CharacterBodyRef;
import dev.colonnade.physics.body.CharacterBodyView;
import dev.colonnade.physics.body.MovementView;
import dev.colonnade.scene.PositionView;

/** Decides whether a player swims, crouches or stands. */
interface PostureSystems {
    /** The share of its standing height that is under water as it floats. */
    float DRAUGHT = 0.7f;

    /** How much shallower the water must get before it wades again. */
    float SHALLOWER = 0.15f;

    @EachEntity
    static void enterWater(
            PositionView at,
            CharacterBodyView body,
            MovementView movement,
            LocomotionStateRef poise,
            @Reads Ground ground) {
        boolean leaps = poise.jumped() && movement.velocityY() > 0;
        float sunk = sunk(at, body, poise, ground);
        poise.swimming(!leaps && sunk > (poise.swimming() ? -SHALLOWER : 0));
    }

    @EachEntity
    static void crouch(
            long entity,
            PlayerView player,
            HoldView hold,
            VitalsView vitals,
            PositionView at,
            CollisionView collision,
            CharacterBodyRef body,
            LocomotionStateRef poise,
            @Reads Actions actions,
            @Reads PlayerConfig config,
            @Reads Headroom room) {
        float share = config.movement().crouchHeight();
        boolean wants = share < 1
                && !poise.swimming()
                && AimSystems.isFree(hold, vitals)
                && actions.isHeld(Controls.CROUCH, player.index());
        float standing = poise.standingHeight();
        if (wants && standing == 0) {
            poise.standingHeight(body.height());
            resize(body, Math.min(body.height(), Math.max(share * body.height(), 2.01f * body.radius())));
        } else if (!wants && standing > 0 && room.fits(entity, at, body, collision.collisionMask(), standing)) {
            poise.standingHeight(0);
            resize(body, standing);
        }
    }

    /** How far it is below the height at which it floats, or NaN out of water. */
    static float sunk(PositionView at, CharacterBodyView body, LocomotionStateView poise, Ground ground) {
        float feet = feet(at, body);
        float draught = draught(body, poise);
        return ground.waterSurfaceAt(at.x(), at.z(), feet + draught) - feet - draught;
    }

    static float draught(CharacterBodyView body, LocomotionStateView poise) {
        return DRAUGHT * Math.max(body.height(), poise.standingHeight());
    }

    static float feet(PositionView at, CharacterBodyView body) {
        return at.y() + body.centerY() - body.height() / 2;
    }

    /** Its feet stay where they are. */
    private static void resize(CharacterBodyRef body, float height) {
        body.centerY(body.centerY() + (height - body.height()) / 2);
        body.height(height);
    }
}
