package dev.colonnade.samples.arena.online;

import dev.colonnade.gameplay.stats.Surroundings;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherState;
import org.jspecify.annotations.Nullable;

/** Has the sky follow the server's weather, which comes as one word. The change itself is worked out here. */
final class Forecast {
    private @Nullable Simulation zone;
    private String shown = "";

    /** What a zone has when the player comes is there at once. */
    void follow(Simulation replicas) {
        String wanted = replicas.resource(Surroundings.class).weather().name();
        boolean isNew = !replicas.equals(zone);
        if (isNew || !wanted.equals(shown)) {
            Weather weather = replicas.service(Weather.class);
            WeatherState state = WeatherState.valueOf(wanted);
            if (weather.state() != state && isNew) {
                weather.set(state, 0);
            } else if (weather.state() != state) {
                weather.set(state);
            }
            zone = replicas;
            shown = wanted;
        }
    }
}
