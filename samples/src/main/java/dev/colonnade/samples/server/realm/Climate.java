package dev.colonnade.samples.server.realm;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.gameplay.stats.SurroundingsRef;
import dev.colonnade.gameplay.stats.WeatherCondition;
import dev.colonnade.world.weather.OutdoorConditionsView;

/** Tells the stat rules what the weather is. */
interface Climate {
    @EachStep
    static void tellTheRules(OutdoorConditionsView outdoors, SurroundingsRef rules) {
        rules.weather(WeatherCondition.valueOf(outdoors.weather().name()));
    }
}
