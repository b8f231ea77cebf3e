package dev.colonnade.gameplay.internal.lint;

import static java.util.Objects.requireNonNull;

import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.quest.GoalKind;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.internal.config.LevelObjectives;
import dev.colonnade.gameplay.quest.internal.config.Quest;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.gameplay.quest.internal.config.QuestStage;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds quests that never start, stages that nothing moves on, and goals that can never be met. */
record QuestLint(Lint game, Checker checked, Possibilities possible, Checker found) {
    private static final Set<Verb> VERBS =
            Set.of(Verb.START_QUEST, Verb.SET_STAGE, Verb.COMPLETE_QUEST, Verb.FAIL_QUEST);

    void run() {
        Map<String, List<GameAction>> moves = checked.notes(Script.Line.class).stream()
                .filter(line -> VERBS.contains(line.action().verb()) && possible.canRun(line))
                .map(Script.Line::action)
                .collect(Collectors.groupingBy(GameAction::name));
        for (Quest quest : game.quests().quests()) {
            if (!game.isByCode(quest.id())) {
                check(quest, moves.getOrDefault(quest.name(), List.of()));
            }
        }
        for (LevelObjectives level : game.quests().objectives()) {
            level.objectives()
                    .forEach(objective -> check(objective.goal(), "the objective '" + objective.name() + "'"));
        }
    }

    private void check(Quest quest, List<GameAction> moves) {
        if (moves.stream().noneMatch(move -> move.verb() == Verb.START_QUEST || move.verb() == Verb.SET_STAGE)) {
            found.warn(
                    "neverStarted",
                    quest.id().source(),
                    "nothing starts the quest '" + quest.name()
                            + "'. If the game's Java does, list it under 'checks.byCode'.");
        }
        for (QuestStage stage : quest.stages()) {
            String subject = "stage " + stage.n() + " of the quest '" + quest.name() + "'";
            stage.goals().forEach(goal -> check(goal, subject));
            if (stage.ends() == QuestStatus.ACTIVE
                    && stage.goals().isEmpty()
                    && moves.stream().noneMatch(move -> leaves(move, stage))) {
                found.error(
                        "stuckStage",
                        stage.journal().position(),
                        "nothing moves " + subject
                                + " on. Give it goals, or let an action set another stage or end the quest.");
            }
        }
    }

    private static boolean leaves(GameAction move, QuestStage stage) {
        return move.verb() == Verb.SET_STAGE
                ? (Float.isNaN(move.number()) ? 1 : (int) move.number()) != stage.n()
                : move.verb() != Verb.START_QUEST;
    }

    private void check(QuestGoal goal, String subject) {
        obstacleTo(goal)
                .ifPresent(why -> found.error(
                        "neverCompletes", goal.label().position(), subject + " can never be completed: " + why));
    }

    /** A goal that is measured belongs to no object. */
    private boolean lacksItsObject(Comparison test) {
        return test.fact().kind() == Fact.Kind.VARIABLE
                && test.fact().object().isEmpty()
                && game.story()
                        .variable(test.fact().name())
                        .filter(variable -> variable.scope() == StoryScope.OBJECT)
                        .isPresent();
    }

    /** An action that names no object may be this one's, and a game's own class may have a dialogue of its own. */
    private boolean isMute(@Nullable Located object) {
        String id = requireNonNull(object).value();
        Placements placed = new Placements(checked.levels());
        return placed.withId(id).stream()
                        .allMatch(each -> Placements.isPlain(each)
                                && Placements.text(each, "talk").isEmpty())
                && game.story().pages().stream()
                        .filter(pages -> pages.object().value().equals(id))
                        .flatMap(pages -> pages.pages().stream())
                        .allMatch(page -> page.says() == null)
                && checked.notes(Script.Line.class).stream()
                        .map(Script.Line::action)
                        .filter(action -> action.verb() == Verb.START_DIALOGUE)
                        .noneMatch(action ->
                                action.object().isEmpty() || action.object().equals(id));
    }

    private Optional<String> obstacleTo(QuestGoal goal) {
        if (!possible.canPass(goal.condition())) {
            return Optional.of("nothing can make '" + goal.condition().words() + "' pass");
        } else if (goal.item() != null && !possible.canHave(goal.item().value())) {
            return Optional.of("nothing gives '" + goal.item().value() + "'");
        } else if (goal.kind() == GoalKind.TALK && !goal.sameKind() && isMute(goal.model())) {
            return Optional.of("nothing gives '" + requireNonNull(goal.model()).value() + "' a dialogue");
        } else if (goal.kind().isMeasured() && goal.condition().comparisons().anyMatch(this::lacksItsObject)) {
            return Optional.of("'" + goal.condition().words()
                    + "' reads an object's variable and names no object. Add one, as in met@elder.");
        }
        double most = goal.kind() == GoalKind.DEFEAT || goal.kind() == GoalKind.HERD
                ? new Census(checked.levels(), goal.kind() == GoalKind.DEFEAT).most(goal)
                : Double.POSITIVE_INFINITY;
        return goal.count() > most
                ? Optional.of("it needs " + goal.count() + ", and the levels have " + (long) most)
                : Optional.empty();
    }
}
