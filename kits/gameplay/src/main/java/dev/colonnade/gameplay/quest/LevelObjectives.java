package dev.colonnade.gameplay.quest;

import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.NameKind;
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

    void check(Checker checker) {
        checker.refer(NameKind.LEVEL, level);
        onComplete.check(checker);
        onFail.check(checker);
        for (Objective objective : objectives) {
            checker.allow(NameKind.OBJECTIVE, objective.id());
            objective.goal().check(checker);
            if (objective.failIf() != null) {
                objective.failIf().check(checker);
            }
        }
    }
}
