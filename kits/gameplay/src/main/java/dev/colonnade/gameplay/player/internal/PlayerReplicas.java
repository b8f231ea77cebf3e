package dev.colonnade.gameplay.player.internal;

import dev.colonnade.animation.Animations;
import dev.colonnade.animation.ClipPlaybackRef;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Without;
import dev.colonnade.gameplay.player.AnimationRole;
import dev.colonnade.gameplay.player.PlayerAnimationRef;
import dev.colonnade.gameplay.player.PlayerMotionView;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.player.internal.entity.LocomotionState;
import dev.colonnade.gameplay.player.internal.entity.LocomotionStateView;
import dev.colonnade.gameplay.vitals.VitalsView;
import dev.colonnade.physics.body.MovementView;
import dev.colonnade.render.Layers;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;

/** Animates the replicas of players: this machine's by its predicted motion, and the others by the roles that are sent. */
public final class PlayerReplicas {
    private PlayerReplicas() {}

    /** A copy of a builder that has a {@link PlayerConfig}, with these systems. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy().components(OwnReplica.class).systems(PlayerReplicas.class);
    }

    /** Makes a replica this machine's player, on the layer that its first-person view leaves out. Any other entity is left alone. */
    public static void markOwn(Simulation simulation, long replica) {
        if (simulation.isAlive(replica)
                && simulation.has(replica, LocomotionState.class)
                && !simulation.has(replica, OwnReplica.class)) {
            simulation.add(replica, new OwnReplica());
            simulation.set(replica, new Layers(Integer.MIN_VALUE));
        }
    }

    @EachEntity
    @Schedule(late = true)
    @With(OwnReplica.class)
    static void animateOwn(
            VitalsView vitals,
            PlayerMotionView motion,
            LocomotionStateView poise,
            MovementView movement,
            long entity,
            PlayerAnimationRef animation,
            ClipPlaybackRef playback,
            @Reads Animations animations,
            @Reads PlayerMeshes wardrobe) {
        AnimationRole role = PlayerAnimationSystems.roleOf(vitals, motion, poise, movement);
        PlayerAnimationSystems.play(role, false, motion, entity, animation, playback, animations, wardrobe);
    }

    @EachEntity
    @Schedule(late = true)
    @Without(OwnReplica.class)
    static void animateOthers(
            PlayerMotionView motion,
            long entity,
            PlayerAnimationRef animation,
            ClipPlaybackRef playback,
            @Reads Animations animations,
            @Reads PlayerMeshes wardrobe) {
        PlayerAnimationSystems.play(animation.role(), false, motion, entity, animation, playback, animations, wardrobe);
    }
}
