package dev.colonnade.gameplay.quest;

import dev.colonnade.gameplay.condition.Condition;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import org.jspecify.annotations.Nullable;

/**
 * One thing to do, for a stage of a quest or as an objective.
 *
 * @param label its words, which are made from the goal if they are empty
 * @param model the ID of the object to talk to, defeat or herd
 * @param sameKind whether any entity of that object's class and model counts
 * @param group the spawn group whose members count
 * @param condition what a {@code value} goal waits for. Another kind counts only while it passes.
 */
public record QuestGoal(
        Kind kind,
        int count,
        TextLine label,
        @Nullable Located model,
        boolean sameKind,
        @Nullable Located group,
        @Nullable Located item,
        @Nullable Located area,
        Condition condition) {
    /** What a goal asks for. */
    public enum Kind {
        TALK,
        DEFEAT,
        COLLECT,
        REACH,
        HERD,
        VALUE;

        /** Whether its count is read from the state, and so may fall again. The others count events. */
        public boolean isMeasured() {
            return this == COLLECT || this == HERD || this == VALUE;
        }
    }

    private static final TextLine UNLABELLED = TextLine.of("goal", "");

    public QuestGoal {
        if (count < 1) {
            throw new IllegalArgumentException("A goal's count must be 1 or more, not " + count);
        }
    }

    public static QuestGoal talk(String model) {
        return new QuestGoal(Kind.TALK, 1, UNLABELLED, Located.of(model), false, null, null, null, Condition.always());
    }

    public static QuestGoal defeat(String model) {
        return new QuestGoal(
                Kind.DEFEAT, 1, UNLABELLED, Located.of(model), false, null, null, null, Condition.always());
    }

    public static QuestGoal defeatGroup(String group, int count) {
        return new QuestGoal(
                Kind.DEFEAT, count, UNLABELLED, null, false, Located.of(group), null, null, Condition.always());
    }

    public static QuestGoal collect(String item, int count) {
        return new QuestGoal(
                Kind.COLLECT, count, UNLABELLED, null, false, null, Located.of(item), null, Condition.always());
    }

    public static QuestGoal reach(String area) {
        return new QuestGoal(Kind.REACH, 1, UNLABELLED, null, false, null, null, Located.of(area), Condition.always());
    }

    public static QuestGoal herd(String group, int count, String area) {
        return new QuestGoal(
                Kind.HERD,
                count,
                UNLABELLED,
                null,
                false,
                Located.of(group),
                null,
                Located.of(area),
                Condition.always());
    }

    public static QuestGoal value(Condition condition) {
        return new QuestGoal(Kind.VALUE, 1, UNLABELLED, null, false, null, null, null, condition);
    }

    public QuestGoal withLabel(TextLine words) {
        return new QuestGoal(kind, count, words, model, sameKind, group, item, area, condition);
    }
}
