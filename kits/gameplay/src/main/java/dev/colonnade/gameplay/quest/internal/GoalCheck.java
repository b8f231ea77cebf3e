package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.quest.GoalKind;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.yaml.Spelling;

/** Checks that a goal has the targets that its kind needs. */
public final class GoalCheck {
    private GoalCheck() {}

    public static void check(QuestGoal goal, Checker checker) {
        checker.check(goal.condition());
        checker.refer(NameKind.OBJECT, goal.model());
        checker.refer(NameKind.OBJECT, goal.group());
        checker.refer(NameKind.OBJECT, goal.area());
        checker.refer(NameKind.ITEM, goal.item());
        Placements placed = new Placements(checker.levels());
        new GoalLabels(placed).check(goal, checker);
        if (goal.group() != null) {
            placed.checkGroup(goal.group(), checker);
        }
        if (goal.area() != null) {
            placed.checkArea(goal.area(), goal.kind() == GoalKind.HERD, checker);
        }
        String given = (goal.model() == null ? "" : "model ")
                + (goal.sameKind() ? "sameKind " : "")
                + (goal.group() == null ? "" : "group ")
                + (goal.item() == null ? "" : "item ")
                + (goal.area() == null ? "" : "area ");
        String needs = switch (goal.kind()) {
            case TALK -> given.matches("model (sameKind )?") ? "" : "a 'model'";
            case DEFEAT -> given.matches("model (sameKind )?|group ") ? "" : "either a 'model' or a 'group'";
            case COLLECT -> given.equals("item ") ? "" : "an 'item'";
            case REACH -> given.equals("area ") ? "" : "an 'area'";
            case HERD ->
                given.matches("(model (sameKind )?|group )area ") ? "" : "an 'area' and either a 'model' or a 'group'";
            case VALUE ->
                given.isEmpty() && goal.count() == 1 && !goal.condition().equals(Condition.always()) ? "" : "an 'if'";
        };
        if (!needs.isEmpty()) {
            checker.error(
                    "badGoal",
                    goal.label().position(),
                    "a %s goal needs %s, and takes no other target".formatted(Spelling.of(goal.kind()), needs));
        }
    }
}
