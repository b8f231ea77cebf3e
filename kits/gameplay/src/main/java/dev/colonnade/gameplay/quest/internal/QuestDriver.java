package dev.colonnade.gameplay.quest.internal;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.internal.Decoded;
import dev.colonnade.gameplay.internal.story.Cause;
import dev.colonnade.gameplay.internal.story.Causes;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.quest.GoalsChangedEmitter;
import dev.colonnade.gameplay.quest.QuestChangedEmitter;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.internal.config.Quest;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.gameplay.quest.internal.config.QuestStage;
import dev.colonnade.gameplay.quest.internal.entity.PlayerQuests;
import dev.colonnade.gameplay.quest.internal.entity.PlayerQuestsEditor;
import dev.colonnade.gameplay.quest.internal.entity.QuestState;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.script.internal.ScriptIndex;
import dev.colonnade.gameplay.story.StoryEventEmitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts goals, moves stages, completes and fails, for one run of a system. */
record QuestDriver(
        QuestBook quests,
        WorldQuestsRef world,
        PlayerQuestsEditor players,
        Causes causes,
        ScriptIndex scripts,
        Entities entities,
        RunActionsEmitter run,
        QuestChangedEmitter moved,
        GoalsChangedEmitter counted,
        StoryEventEmitter tell) {

    /** Whether a {@link #review} would change anything. It makes no garbage. */
    static boolean isStale(QuestBook quests, Quest quest, long owner) {
        QuestState state = quests.state(quest, owner);
        if (state.status() != QuestStatus.ACTIVE) {
            return false;
        }
        QuestStage stage = quest.stage(state.stage());
        if (stage == null
                || stage.ends() != QuestStatus.ACTIVE
                || fails(quests, quest, owner)
                || isDone(quests, stage, state)) {
            return true;
        }
        for (int i = 0; i < stage.goals().size(); i++) {
            int count = state.count(quests.keyOf(stage.goals().get(i)));
            if (quests.meter.measure(stage.goals().get(i), owner, count) != count) {
                return true;
            }
        }
        return false;
    }

    /** Carries out one of the four verbs. */
    void obey(Verb verb, Quest quest, float value, long actor) {
        long owner = quests.ownerOf(quest, actor);
        QuestState state = quests.state(quest, owner);
        boolean isActive = state.status() == QuestStatus.ACTIVE;
        Cause cause = causes.takeOrder(quest.name());
        if (verb == Verb.START_QUEST && state.status() == QuestStatus.UNSTARTED) {
            cause = move(quest, owner, actor, begin(quest.stages().getFirst(), state, owner), cause);
        } else if (verb == Verb.SET_STAGE) {
            QuestStage stage = quest.stage(QuestBook.stageOf(value));
            if (stage == null) {
                throw new IllegalArgumentException(
                        "The quest '" + quest.name() + "' has no stage " + QuestBook.stageOf(value));
            } else if (stage.n() != state.stage() || stage.ends() != state.status()) {
                cause = move(quest, owner, actor, begin(stage, state, owner), cause);
            }
        } else if (isActive && verb != Verb.START_QUEST) {
            cause = move(
                    quest,
                    owner,
                    actor,
                    end(quest, state, verb == Verb.FAIL_QUEST ? QuestStatus.FAILED : QuestStatus.FINISHED),
                    cause);
        }
        review(quest, owner, actor, cause);
    }

    /** Adds one to the count of a goal of the stage that a quest is at. */
    void count(Quest quest, long owner, QuestGoal goal) {
        QuestState state = quests.state(quest, owner);
        int count = state.count(quests.keyOf(goal));
        if (count < goal.count()) {
            recount(quest, owner, state.withCount(quests.keyOf(goal), count + 1));
        }
    }

    /** Measures a quest's goals, and takes it as far as they allow. */
    void review(Quest quest, long owner, long actor, Cause first) {
        Cause cause = first;
        while (isStale(quests, quest, owner)) {
            QuestState state = quests.state(quest, owner);
            QuestStage stage = quest.stage(state.stage());
            if (fails(quests, quest, owner)) {
                cause = move(quest, owner, actor, end(quest, state, QuestStatus.FAILED), cause);
            } else if (stage == null) {
                cause = move(
                        quest,
                        owner,
                        actor,
                        follow(quest, QuestStage.of(state.stage(), quest.title()), state, owner),
                        cause);
            } else if (stage.ends() != QuestStatus.ACTIVE) {
                cause = move(quest, owner, actor, state.ended(stage.ends()), cause);
            } else {
                QuestState measured = measure(stage, state, owner);
                if (!measured.equals(state)) {
                    recount(quest, owner, measured);
                }
                if (isDone(quests, stage, measured)) {
                    cause = move(quest, owner, actor, follow(quest, stage, measured, owner), cause);
                }
            }
        }
    }

    private static boolean fails(QuestBook quests, Quest quest, long owner) {
        return quest.failIf() != null && quests.meter.holds(quest.failIf(), owner, Entities.NONE);
    }

    private static boolean isDone(QuestBook quests, QuestStage stage, QuestState state) {
        for (int i = 0; i < stage.goals().size(); i++) {
            if (state.count(quests.keyOf(stage.goals().get(i)))
                    < stage.goals().get(i).count()) {
                return false;
            }
        }
        return !stage.goals().isEmpty();
    }

    private static QuestState end(Quest quest, QuestState state, QuestStatus how) {
        return quest.ending(how).map(state::at).orElse(state.ended(how));
    }

    private QuestState follow(Quest quest, QuestStage done, QuestState state, long owner) {
        return quest.after(done).map(next -> begin(next, state, owner)).orElse(state.ended(QuestStatus.FINISHED));
    }

    private QuestState begin(QuestStage stage, QuestState before, long owner) {
        QuestState state = before.at(stage);
        for (QuestGoal goal : stage.goals()) {
            state = state.withCount(quests.keyOf(goal), quests.meter.atStart(goal, owner));
        }
        return state;
    }

    private QuestState measure(QuestStage stage, QuestState before, long owner) {
        QuestState state = before;
        for (QuestGoal goal : stage.goals()) {
            String key = quests.keyOf(goal);
            state = state.withCount(key, quests.meter.measure(goal, owner, state.count(key)));
        }
        return state;
    }

    private void recount(Quest quest, long owner, QuestState state) {
        write(quest, owner, state);
        List<QuestGoal> goals = requireNonNull(quest.stage(state.stage())).goals();
        counted.emit(
                quest.name(),
                goals.stream().map(goal -> state.count(quests.keyOf(goal))).toList(),
                owner);
    }

    private Cause move(Quest quest, long owner, long actor, QuestState state, Cause before) {
        Cause cause = before.then(quest.id().source() + ": the quest '" + quest.name() + "'");
        QuestState old = quests.state(quest, owner);
        long player = quests.variables.playerOf(owner == Entities.NONE ? actor : owner);
        write(quest, owner, state);
        moved.emit(quest.name(), state.stage(), old.stage(), state.status(), owner);

        List<KitEvent> events = new ArrayList<>();
        if (old.status() == QuestStatus.UNSTARTED) {
            events.add(KitEvent.QUEST_STARTED);
        }
        events.add(KitEvent.QUEST_CHANGED);
        if (state.status() != QuestStatus.ACTIVE && state.status() != old.status()) {
            boolean isWon = state.status() == QuestStatus.FINISHED;
            events.add(isWon ? KitEvent.QUEST_COMPLETED : KitEvent.QUEST_FAILED);
            causes.run(
                    isWon ? quest.onComplete() : quest.onFail(), player, Entities.NONE, cause, scripts, entities, run);
        }
        for (KitEvent event : events) {
            causes.expect(event, quest.name(), cause);
            tell.emit(
                    event.event(),
                    quest.name(),
                    player,
                    Entities.NONE,
                    event == KitEvent.QUEST_CHANGED ? state.stage() : 1);
        }
        return cause;
    }

    private void write(Quest quest, long owner, QuestState state) {
        Map<String, QuestState> states = new TreeMap<>(quests.statesOf(owner));
        states.put(quest.name(), state);
        long digest = Decoded.after(
                quests.digestOf(owner), quest.name() + state.stage() + state.status() + new TreeMap<>(state.counts()));
        if (owner == Entities.NONE) {
            world.set(new WorldQuests(states, digest));
        } else {
            players.set(owner, new PlayerQuests(states, digest));
        }
    }
}
