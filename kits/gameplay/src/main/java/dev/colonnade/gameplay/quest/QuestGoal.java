package dev.colonnade.gameplay.quest;

import dev.colonnade.gameplay.condition.Condition;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.Placements;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    public QuestGoal labelled(TextLine words) {
        return new QuestGoal(kind, count, words, model, sameKind, group, item, area, condition);
    }

    /** What it counts, by which a saved count finds its goal again after the game has changed. */
    String key() {
        return Stream.of(
                        Spelling.of(kind),
                        nameOf(model),
                        nameOf(group),
                        nameOf(item),
                        nameOf(area),
                        condition.equals(Condition.always()) ? "" : condition.words())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" ", "", (sameKind ? " alike x" : " x") + count));
    }

    static String nameOf(@Nullable Located name) {
        return name == null ? "" : name.value();
    }

    void check(Checker checker) {
        condition.check(checker);
        checker.refer(NameKind.OBJECT, model);
        checker.refer(NameKind.OBJECT, group);
        checker.refer(NameKind.OBJECT, area);
        checker.refer(NameKind.ITEM, item);
        Placements placed = new Placements(checker.levels());
        new GoalLabels(placed).check(this, checker);
        if (group != null) {
            placed.checkGroup(group, checker);
        }
        if (area != null) {
            placed.checkArea(area, kind == Kind.HERD, checker);
        }
        String given = (model == null ? "" : "model ")
                + (sameKind ? "sameKind " : "")
                + (group == null ? "" : "group ")
                + (item == null ? "" : "item ")
                + (area == null ? "" : "area ");
        String needs = switch (kind) {
            case TALK -> given.matches("model (sameKind )?") ? "" : "a 'model'";
            case DEFEAT -> given.matches("model (sameKind )?|group ") ? "" : "either a 'model' or a 'group'";
            case COLLECT -> given.equals("item ") ? "" : "an 'item'";
            case REACH -> given.equals("area ") ? "" : "an 'area'";
            case HERD ->
                given.matches("(model (sameKind )?|group )area ") ? "" : "an 'area' and either a 'model' or a 'group'";
            case VALUE -> given.isEmpty() && count == 1 && !condition.equals(Condition.always()) ? "" : "an 'if'";
        };
        if (!needs.isEmpty()) {
            checker.error(
                    "badGoal",
                    label.position(),
                    "a %s goal needs %s, and takes no other target".formatted(Spelling.of(kind), needs));
        }
    }
}
