package dev.colonnade.gameplay.quest.internal.config;

import dev.colonnade.gameplay.script.Script;
import dev.colonnade.level.config.Located;
import java.util.List;

/**
 * The objectives of one level.
 *
 * @param onComplete runs when all are complete that are not optional
 * @param onFail runs when the first of those fails
 */
public record LevelObjectives(Located level, List<Objective> objectives, Script onComplete, Script onFail) {
    public LevelObjectives {
        objectives = List.copyOf(objectives);
    }
}
