package dev.colonnade.gameplay.lint;

import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.quest.LevelObjectives;
import dev.colonnade.gameplay.quest.Quest;
import dev.colonnade.gameplay.quest.QuestGoal;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.Stage;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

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
            if (!game.options().isByCode(quest.id())) {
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
        for (Stage stage : quest.stages()) {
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

    private static boolean leaves(GameAction move, Stage stage) {
        return move.verb() == Verb.SET_STAGE
                ? !move.value().equals(String.valueOf(stage.n()))
                : move.verb() != Verb.START_QUEST;
    }

    private void check(QuestGoal goal, String subject) {
        obstacleTo(goal)
                .ifPresent(why -> found.error(
                        "neverCompletes", goal.label().position(), subject + " can never be completed: " + why));
    }

    private Optional<String> obstacleTo(QuestGoal goal) {
        if (!possible.canPass(goal.condition())) {
            return Optional.of("nothing can make '" + goal.condition().words() + "' pass");
        } else if (goal.item() != null && !possible.canHave(goal.item().value())) {
            return Optional.of("nothing gives '" + goal.item().value() + "'");
        }
        double most = goal.kind() == QuestGoal.Kind.DEFEAT || goal.kind() == QuestGoal.Kind.HERD
                ? new Census(checked.levels(), goal.kind() == QuestGoal.Kind.DEFEAT).most(goal)
                : Double.POSITIVE_INFINITY;
        return goal.count() > most
                ? Optional.of("it needs " + goal.count() + ", and the levels have " + (long) most)
                : Optional.empty();
    }
}
