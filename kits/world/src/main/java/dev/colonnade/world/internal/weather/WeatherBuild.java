package dev.colonnade.world.internal.weather;

import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.sky.SkyClock;
import dev.colonnade.world.weather.OutdoorConditions;
import dev.colonnade.world.weather.OutdoorConditionsRef;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherConfig;
import java.util.Optional;

/** Puts the weather into a game and its levels. */
public final class WeatherBuild {
    /** The resource that takes the weather into another level. */
    public static final Class<? extends Record> CARRIED = WeatherFront.class;

    private WeatherBuild() {}

    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.resource(new WeatherFront(new double[Front.CELLS], 0, 0))
                .resource(WeatherRules.class)
                .resource(LightningStrokes.class)
                .resource(OutdoorConditions.class)
                .ownService(Weather.class, WeatherService::new)
                .ownService(WeatherSound.class, WeatherSound::new)
                .systems(WeatherSystems.class, Lightning.class, Almanac.class);
    }

    /** Comes after the terrain and the sky. A level with no weather of its own gets the defaults, since its game may change the weather later. */
    public static void install(Optional<WeatherConfig> given, Simulation simulation) {
        WeatherConfig config = given.orElse(WeatherConfig.DEFAULTS);
        Contents contents = simulation.service(Contents.class);
        contents.put(Climate.class, new Climate(config, contents.get(Land.class)));
        Weather weather = simulation.service(Weather.class);
        ((WeatherService) weather).start();
        Almanac.note(simulation.resourceRef(OutdoorConditionsRef.class), simulation.service(SkyClock.class), weather);
        simulation.service(WeatherSound.class).listen(config.audio());
    }
}
