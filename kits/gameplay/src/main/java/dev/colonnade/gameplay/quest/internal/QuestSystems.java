package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.internal.story.Cause;
import dev.colonnade.gameplay.internal.story.Causes;
import dev.colonnade.gameplay.internal.story.ExpectedEventsRef;
import dev.colonnade.gameplay.internal.story.PlayerRoster;
import dev.colonnade.gameplay.quest.GoalsChangedEmitter;
import dev.colonnade.gameplay.quest.QuestChangedEmitter;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.internal.config.Quest;
import dev.colonnade.gameplay.quest.internal.entity.PlayerQuestsEditor;
import dev.colonnade.gameplay.quest.internal.entity.QuestState;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.internal.ScriptIndex;
import dev.colonnade.gameplay.story.StoryEventEmitter;
import dev.colonnade.gameplay.story.StoryEventEvents;
import dev.colonnade.gameplay.story.internal.StoryLevelStateView;
import dev.colonnade.gameplay.story.internal.StoryTiming;
import java.util.List;

/** Gives the {@link QuestDriver} the story's events, the quest verbs and the times to measure. */
interface QuestSystems {
    /** Events come before verbs, so the talk in which a quest is given is not the one that it asks for. */
    @EachStep
    static void drive(
            StoryEventEvents events,
            ActionRunEvents actions,
            StoryLevelStateView scene,
            @Writes QuestBook quests,
            @Reads ScriptIndex scripts,
            WorldQuestsRef world,
            PlayerQuestsEditor players,
            ExpectedEventsRef echoes,
            Entities entities,
            Step step,
            RunActionsEmitter run,
            QuestChangedEmitter moved,
            GoalsChangedEmitter counted,
            StoryEventEmitter tell) {
        boolean measures = StoryTiming.isTimeToMeasure(step) && !scene.isBackdrop() && isAnyStale(quests);
        if (events.eventCount() + actions.eventCount() == 0 && !measures) {
            return;
        }
        QuestDriver driver = new QuestDriver(
                quests, world, players, new Causes(echoes, step), scripts, entities, run, moved, counted, tell);
        for (int i = 0; i < events.eventCount() && !scene.isBackdrop(); i++) {
            hear(events, i, driver);
        }
        for (int i = 0; i < actions.eventCount(); i++) {
            switch (actions.verb(i)) {
                case START_QUEST, SET_STAGE, COMPLETE_QUEST, FAIL_QUEST ->
                    driver.obey(actions.verb(i), quests.named(actions.name(i)), actions.number(i), actions.actor(i));
                default -> {}
            }
        }
        for (Quest quest : measures ? quests.plan.quests() : List.<Quest>of()) {
            for (long owner : ownersOf(quest, quests)) {
                driver.review(quest, owner, owner, Cause.NONE);
            }
        }
        driver.causes().save();
    }

    /** All goals count before any quest moves, so one event does not serve two stages. */
    private static void hear(StoryEventEvents events, int i, QuestDriver driver) {
        QuestBook quests = driver.quests();
        List<QuestBook.Watch> watches = quests.watches.of(events.name(i), events.subject(i));
        for (QuestBook.Watch watch : watches) {
            for (long owner : ownersOf(watch.quest, quests)) {
                QuestState state = quests.state(watch.quest, owner);
                if (watch.goal != null
                        && state.status() == QuestStatus.ACTIVE
                        && state.stage() == watch.stage
                        && quests.meter.counts(watch.goal, owner, events.actor(i), events.object(i))) {
                    driver.count(watch.quest, owner, watch.goal);
                }
            }
        }
        for (QuestBook.Watch watch : watches) {
            for (long owner : ownersOf(watch.quest, quests)) {
                driver.review(
                        watch.quest, owner, events.actor(i), driver.causes().peek(events.name(i), events.subject(i)));
            }
        }
    }

    private static long[] ownersOf(Quest quest, QuestBook quests) {
        return isShared(quest, quests)
                ? new long[] {Entities.NONE}
                : quests.roster.current().toArray();
    }

    private static boolean isShared(Quest quest, QuestBook quests) {
        return quests.ownerOf(quest, Entities.NONE) == Entities.NONE;
    }

    private static boolean isAnyStale(QuestBook quests) {
        PlayerRoster players = quests.roster.current();
        for (int i = 0; i < quests.plan.quests().size(); i++) {
            Quest quest = quests.plan.quests().get(i);
            boolean isShared = isShared(quest, quests);
            for (int p = 0; p < (isShared ? 1 : players.size()); p++) {
                if (QuestDriver.isStale(quests, quest, isShared ? Entities.NONE : players.get(p))) {
                    return true;
                }
            }
        }
        return false;
    }
}
