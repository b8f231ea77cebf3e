package dev.colonnade.gameplay.player.internal;

import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.entity.Playable;
import dev.colonnade.gameplay.player.AimEditor;
import dev.colonnade.gameplay.player.PlayerAvatarLookup;
import dev.colonnade.gameplay.player.PlayerProfileView;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.player.internal.entity.Angles;
import dev.colonnade.gameplay.player.internal.entity.LastLevelEditor;
import dev.colonnade.gameplay.player.internal.entity.PlayerBehaviorOps;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.Home;
import dev.colonnade.gameplay.vitals.HomeEditor;
import dev.colonnade.gameplay.vitals.LifeLookup;
import dev.colonnade.gameplay.vitals.PlayerRespawnedEvents;
import dev.colonnade.gameplay.vitals.RespawnRequestEmitter;
import dev.colonnade.gameplay.vitals.VitalsRef;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.MovementEditor;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.RotationEditor;
import dev.colonnade.scene.RotationLookup;
import dev.colonnade.scene.TeleportEditor;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldOriginView;
import dev.colonnade.scene.WorldTransforms;
import java.util.function.BiConsumer;
import org.joml.Matrix4f;

/** Puts players, and whatever is teleported, in their places. A player's respawn point is its {@link Home}. */
interface PlayerPlaces {
    /** A player that was carried here has had no hook run, and still has the home and the aim of the level that it left. One that comes dead, as by a restart, is revived. */
    @EachStep
    static void arrive(
            @With(Playable.class) Query players,
            PlayerLookup indices,
            LastLevelEditor stays,
            AimEditor aims,
            HomeEditor homes,
            PositionLookup positions,
            RotationLookup rotations,
            PlayerAvatarLookup avatars,
            PlayerBehaviorOps controlled,
            RespawnRequestEmitter respawn,
            LifeLookup lives,
            PlayerProfileView profile,
            WorldOriginView origin,
            @Reads PlayerMeshes wardrobe,
            Step step) {
        for (int i = 0; i < players.size(); i++) {
            long player = players.get(i);
            if (stays.level(player) != wardrobe.level() || stays.nextTick(player) != step.tick()) {
                stays.level(player, wardrobe.level());
                homes.set(
                        player,
                        home(
                                positions.x(player),
                                positions.y(player),
                                positions.z(player),
                                rotations.get(player),
                                origin));
                aims.yaw(player, Angles.yawOf(rotations.y(player), rotations.w(player)));
                boolean chosen =
                        indices.index(player) == 0 && !profile.character().isEmpty();
                controlled.become(player, chosen ? profile.character() : avatars.character(player));
                if (lives.dead(player)) {
                    respawn.emit(player);
                }
            }
            stays.nextTick(player, step.tick() + 1);
        }
    }

    @EachStep
    static void place(
            PlayerRespawnedEvents respawned,
            ActionRunEvents actions,
            HomeEditor homes,
            PositionEditor positions,
            RotationEditor rotations,
            TeleportEditor teleports,
            MovementEditor movements,
            AimEditor aims,
            WorldOriginView origin,
            Entities entities,
            @Reads WorldTransforms transforms) {
        if (respawned.eventCount() + actions.eventCount() == 0) {
            return;
        }
        BiConsumer<Long, Home> move = (entity, to) -> {
            positions.set(entity, origin.get().local(to.x(), to.y(), to.z()));
            rotations.set(entity, to.rotation());
            teleports.pending(entity, true);
            if (movements.has(entity)) {
                movements.set(entity, new Movement(Vector3.ZERO, Vector3.ZERO));
            }
            if (aims.has(entity)) {
                aims.yaw(entity, Angles.yawOf(to.rotation().y(), to.rotation().w()));
            }
        };
        for (int i = 0; i < respawned.eventCount(); i++) {
            if (homes.has(respawned.entity(i))) {
                move.accept(respawned.entity(i), homes.get(respawned.entity(i)));
            }
        }
        for (int i = 0; i < actions.eventCount(); i++) {
            Verb verb = actions.verb(i);
            long object = actions.object(i);
            if ((verb != Verb.TELEPORT && verb != Verb.CHECKPOINT)
                    || !teleports.has(object)
                    || transforms.has(entities.parentOf(object))) {
                continue;
            }
            long target = actions.name(i).equals(GameAction.PLAYER) ? actions.actor(i) : entities.find(actions.name(i));
            if (transforms.has(target) && verb == Verb.TELEPORT) {
                move.accept(object, placeOf(target, transforms, origin));
            } else if (transforms.has(target) && homes.has(object)) {
                homes.set(object, placeOf(target, transforms, origin));
            }
        }
    }

    @EachEntity
    @With(Playable.class)
    static void fallOut(PositionView at, VitalsRef vitals, WorldOriginView origin, @Reads PlayerConfig config) {
        if (origin.y() + at.y() < config.killHeight()) {
            vitals.healthCurrent(0);
        }
    }

    /** Upright, and facing as the target does. */
    private static Home placeOf(long target, WorldTransforms transforms, WorldOriginView origin) {
        Matrix4f world = transforms.matrix(target, new Matrix4f());
        return home(
                world.m30(),
                world.m31(),
                world.m32(),
                Rotation.aroundY(Angles.yawAlong(-world.m20(), -world.m22())),
                origin);
    }

    private static Home home(float x, float y, float z, Rotation rotation, WorldOriginView origin) {
        return new Home(origin.x() + x, origin.y() + y, origin.z() + z, rotation);
    }
}
