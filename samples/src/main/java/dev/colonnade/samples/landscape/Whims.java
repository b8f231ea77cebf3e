package dev.colonnade.samples.landscape;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.world.sky.SkyClock;
import dev.colonnade.world.weather.Weather;
import dev.colonnade.world.weather.WeatherState;
import java.util.List;

/** Lets the player's hotkeys command the sky. */
interface Whims {
    @EachStep
    static void obey(ActionRunEvents actions, @Writes SkyClock clock, @Writes Weather weather) {
        for (int i = 0; i < actions.eventCount(); i++) {
            String signal = actions.verb(i) == Verb.SIGNAL ? actions.name(i) : "";
            if (signal.equals("later")) {
                clock.lerpTime((clock.time() + 3 / 24.0) % 1, 2);
            } else if (signal.equals("weather")) {
                List<WeatherState> all = List.of(WeatherState.values());
                weather.setCycling(false);
                weather.set(all.get((all.indexOf(weather.state()) + 1) % all.size()), 3);
            }
        }
    }
}
