package dev.colonnade.samples.arena;

import dev.colonnade.ecs.Resource;
import java.util.Map;

/**
 * How far the player has come. It goes along from level to level, and the HUD shows it.
 *
 * @param underWay whether the clock runs. Each step asks, and reading the objective's text instead would make garbage.
 */
@Resource
record Quest(
        String objective,
        boolean underWay,
        boolean hasKey,
        boolean completed,
        int defeated,
        int deaths,
        float seconds) {
    Map<String, Object> figures() {
        return Map.of(
                "objective",
                objective,
                "hasKey",
                hasKey,
                "completed",
                completed,
                "defeated",
                defeated,
                "deaths",
                deaths,
                "seconds",
                seconds);
    }
}
