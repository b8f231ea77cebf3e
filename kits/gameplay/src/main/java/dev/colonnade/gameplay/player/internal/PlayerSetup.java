package dev.colonnade.gameplay.player.internal;

import dev.colonnade.gameplay.entity.Playable;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.player.PlayerProfile;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.simulation.SimulationBuilder;

/** Gives a game its players. */
public final class PlayerSetup {
    private PlayerSetup() {}

    /** A copy of a builder that has {@link Ground}, whose simulations have this as a service and move their {@link Playable}s. */
    public static SimulationBuilder addTo(SimulationBuilder builder, PlayerConfig config) {
        return builder.copy()
                .service(PlayerConfig.class, config)
                .ownService(PlayerMeshes.class, () -> new PlayerMeshes(config))
                .ownService(Headroom.class, Headroom::new)
                .resource(new PlayerProfile("", config.birthDay()))
                .entityClasses(Playable.class)
                .systems(
                        PlayerPlaces.class,
                        PlayerVerbs.class,
                        AimSystems.class,
                        PostureSystems.class,
                        LocomotionSystems.class,
                        PlayerAnimationSystems.class);
    }
}
