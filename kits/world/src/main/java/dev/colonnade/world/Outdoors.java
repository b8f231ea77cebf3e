package dev.colonnade.world;

import dev.colonnade.level.Transition;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.foliage.Flora;
import dev.colonnade.world.internal.sky.state.SkySystems;
import dev.colonnade.world.internal.space.SpaceService;
import dev.colonnade.world.internal.terrain.TerrainSetup;
import dev.colonnade.world.internal.water.WaterBuild;
import dev.colonnade.world.internal.weather.WeatherBuild;
import dev.colonnade.world.space.Space;

/**
 * Gives a game's levels terrain, plants, a sky, weather, water and planets, as far as their files or their {@link OutdoorConfig} ask.
 *
 * {@snippet :
 * try (Engine engine = Engine.builder(Outdoors.addTo(Simulation.builder("hike"))).open()) {
 *     engine.levels().transition(engine.levels().register("valley.yaml").name());
 *     engine.run();
 * }
 * }
 */
public final class Outdoors {
    /**
     * Give it to {@link Transition#carry(Class)} to take the level's weather along, with its ground's wetness and snow. The regions'
     * own weather, the fog and the rule for wet ground stay behind.
     */
    public static final Class<? extends Record> WEATHER = WeatherBuild.CARRIED;

    /** The same for the stars and constellations that have been discovered. */
    public static final Class<? extends Record> DISCOVERIES = SkySystems.DISCOVERIES;

    private Outdoors() {}

    /** A copy of the builder with the kit's state and services, and its systems after the game's. It is for an engine, which adds the scene. */
    public static SimulationBuilder addTo(SimulationBuilder game) {
        SimulationBuilder builder = game.copy().ownService(Contents.class, Contents::new);
        TerrainSetup.addTo(builder);

        SkySystems.addTo(builder);

        builder = WaterBuild.addTo(WeatherBuild.addTo(builder));

        Flora.addTo(builder);

        return builder.ownService(Space.class, SpaceService::new);
    }
}
