package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.internal.Decoded;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.quest.GoalKind;
import dev.colonnade.gameplay.quest.ObjectiveCompleteEmitter;
import dev.colonnade.gameplay.quest.ObjectiveCompleteEvents;
import dev.colonnade.gameplay.quest.ObjectiveFailedEmitter;
import dev.colonnade.gameplay.quest.ObjectiveFailedEvents;
import dev.colonnade.gameplay.quest.ObjectiveProgressEmitter;
import dev.colonnade.gameplay.quest.ObjectivesAllCompleteEmitter;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.internal.config.LevelObjectives;
import dev.colonnade.gameplay.quest.internal.config.Objective;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.story.StoryEventEmitter;
import dev.colonnade.gameplay.story.StoryEventEvents;
import dev.colonnade.gameplay.story.internal.StoryLevelStateView;
import dev.colonnade.gameplay.story.internal.StoryTiming;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Counts a level's objectives, and completes and fails them. */
interface ObjectiveSystems {
    @EachStep
    static void track(
            StoryEventEvents events,
            StoryLevelStateView scene,
            @Writes QuestBook quests,
            ObjectiveStatesRef board,
            Step step,
            ObjectiveProgressEmitter progress,
            ObjectiveCompleteEmitter complete,
            ObjectiveFailedEmitter failed,
            StoryEventEmitter tell) {
        List<Objective> objectives = quests.level.objectives();
        if (objectives.isEmpty() || scene.isBackdrop()) {
            return;
        }
        Map<Integer, Integer> gains = gains(events, quests);
        for (int i = 0; i < objectives.size(); i++) {
            Objective objective = objectives.get(i);
            QuestGoal goal = objective.goal();
            ObjectiveStates.Tally before = quests.tally(objective);
            boolean isLate =
                    objective.withinSeconds() > 0 && step.tick() >= Math.round(objective.withinSeconds() / step.dt());
            Integer gain = gains.isEmpty() ? null : gains.get(i);
            if (before.status() != QuestStatus.ACTIVE
                    || (gain == null && !isLate && !StoryTiming.isTimeToMeasure(step))) {
                continue;
            }
            int have = Math.min(goal.count(), before.have() + (gain == null ? 0 : gain));
            if (goal.kind() != GoalKind.HERD || StoryTiming.isTimeToMeasure(step)) {
                have = quests.meter.measure(goal, Entities.NONE, have);
            }
            boolean fails =
                    objective.failIf() != null && quests.meter.holds(objective.failIf(), Entities.NONE, Entities.NONE);
            QuestStatus status = fails || isLate
                    ? QuestStatus.FAILED
                    : have == goal.count() ? QuestStatus.FINISHED : QuestStatus.ACTIVE;
            if (have == before.have() && status == QuestStatus.ACTIVE) {
                continue;
            }
            Map<String, ObjectiveStates.Tally> tallies = new TreeMap<>(board.tallies());
            tallies.put(objective.name(), new ObjectiveStates.Tally(have, status));
            board.tallies(tallies);
            board.digest(Decoded.after(board.digest(), objective.name() + " " + have + status));
            if (have != before.have()) {
                progress.emit(objective.name(), have, goal.count());
            }
            if (status == QuestStatus.FINISHED) {
                complete.emit(objective.name());
                tell.emit(KitEvent.OBJECTIVE_COMPLETED.event(), objective.name(), Entities.NONE, Entities.NONE, 1);
            } else if (status == QuestStatus.FAILED) {
                failed.emit(objective.name());
                tell.emit(KitEvent.OBJECTIVE_FAILED.event(), objective.name(), Entities.NONE, Entities.NONE, 1);
            }
        }
    }

    @EachStep
    static void settle(
            ObjectiveCompleteEvents complete,
            ObjectiveFailedEvents failed,
            @Reads QuestBook quests,
            ObjectiveStatesRef board,
            ObjectivesAllCompleteEmitter allComplete,
            RunActionsEmitter run,
            StoryEventEmitter tell) {
        if (complete.eventCount() + failed.eventCount() == 0 || board.isSettled()) {
            return;
        }
        LevelObjectives level = quests.level;
        Set<QuestStatus> required = level.objectives().stream()
                .filter(objective -> !objective.optional())
                .map(objective -> quests.tally(objective).status())
                .collect(Collectors.toSet());
        if (required.contains(QuestStatus.FAILED)) {
            board.isSettled(true);
            run.emit(level.onFail().actions(), Entities.NONE, Entities.NONE);
        } else if (required.equals(Set.of(QuestStatus.FINISHED))) {
            board.isSettled(true);
            allComplete.emit(level.level().value());
            tell.emit(KitEvent.OBJECTIVES_COMPLETED.event(), level.level().value(), Entities.NONE, Entities.NONE, 1);
            run.emit(level.onComplete().actions(), Entities.NONE, Entities.NONE);
        }
    }

    /** What the events add to each objective that listens for any of them, by its index. */
    private static Map<Integer, Integer> gains(StoryEventEvents events, QuestBook quests) {
        if (events.eventCount() == 0) {
            return Map.of();
        }
        Map<Integer, Integer> gains = new TreeMap<>();
        for (int i = 0; i < events.eventCount(); i++) {
            for (int index : quests.objectiveWatches.of(events.name(i), events.subject(i))) {
                QuestGoal goal = quests.level.objectives().get(index).goal();
                boolean counts = quests.meter.counts(goal, Entities.NONE, events.actor(i), events.object(i));
                gains.merge(index, counts ? 1 : 0, Integer::sum);
            }
            for (int index : quests.objectiveFailures.of(events.name(i), events.subject(i))) {
                gains.putIfAbsent(index, 0);
            }
        }
        return gains;
    }
}
