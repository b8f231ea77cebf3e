package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names a goal by what it asks for. */
public final class GoalKeys {
    private GoalKeys() {}

    /** What it counts, by which a saved count finds its goal again after the game has changed. */
    static String of(QuestGoal goal) {
        return Stream.of(
                        Spelling.of(goal.kind()),
                        nameOf(goal.model()),
                        nameOf(goal.group()),
                        nameOf(goal.item()),
                        nameOf(goal.area()),
                        goal.condition().equals(Condition.always())
                                ? ""
                                : goal.condition().words())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" ", "", (goal.sameKind() ? " alike x" : " x") + goal.count()));
    }

    static String nameOf(@Nullable Located name) {
        return name == null ? "" : name.value();
    }
}
