package dev.colonnade.gameplay.story.internal;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.internal.story.Cause;
import dev.colonnade.gameplay.internal.story.Causes;
import dev.colonnade.gameplay.internal.story.ExpectedEventsRef;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.internal.ScriptIndex;
import dev.colonnade.gameplay.story.StoryEventEmitter;
import dev.colonnade.gameplay.story.StoryEventEvents;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.internal.config.Beat;
import dev.colonnade.gameplay.story.internal.entity.PlayerStoryEditor;
import dev.colonnade.level.config.Located;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Runs the beats that listen for what has happened. */
interface BeatSystems {
    int MAX_WAITING = 10_000;

    @EachStep
    static void time(@Reads Beats beats, StoryLevelStateView scene, Step step, StoryEventEmitter tell) {
        for (int i = 0; i < beats.timers.size() && !scene.isBackdrop(); i++) {
            Beat beat = beats.timers.get(i);
            if ((step.tick() + 1) % StoryTiming.steps(beat.everySeconds(), step) == 0) {
                tell.emit(KitEvent.TIMER.event(), beat.name(), Entities.NONE, Entities.NONE, 1);
            }
        }
    }

    /** It is late, so that conditions see what all of this step's actions did. */
    @EachStep
    @Schedule(late = true)
    static void answer(
            StoryEventEvents events,
            StoryLevelStateView scene,
            BeatTurnsRef state,
            ExpectedEventsRef echoes,
            WorldStoryRef world,
            PlayerStoryEditor players,
            @Writes Beats beats,
            @Reads VariableStore variables,
            @Reads Conditions facts,
            @Reads ScriptIndex scripts,
            Entities entities,
            Step step,
            RunActionsEmitter run) {
        if (events.eventCount() + state.waitingCount() == 0 || scene.isBackdrop()) {
            return;
        }
        Causes causes = null;
        List<BeatTurns.Turn> turns = new ArrayList<>(state.waiting());
        for (int i = 0; i < events.eventCount(); i++) {
            List<String> listening = beats.listeners.of(events.name(i), events.subject(i));
            if (!listening.isEmpty()) {
                causes = causes == null ? new Causes(echoes, step) : causes;
                addTurns(listening, events, i, causes, beats, variables, entities, turns);
            }
        }
        if (turns.isEmpty()) {
            return;
        }
        causes = causes == null ? new Causes(echoes, step) : causes;
        Map<String, Long> readyAt = new TreeMap<>(state.readyAt());
        readyAt.values().removeIf(tick -> tick <= step.tick());
        List<BeatTurns.Turn> waiting = new ArrayList<>();
        Set<String> busy = new HashSet<>();
        for (BeatTurns.Turn turn : turns) {
            Beat beat = beats.named(turn.beat());
            if (beat == null) {
                continue;
            }
            long keeper = variables.keeperOf(beat.scope(), turn.actor());
            String key = keeper == Entities.NONE ? beat.name() : beat.name() + " " + entities.serial(keeper);
            if (readyAt.containsKey(key)
                    || (beat.once() && variables.memoryOf(keeper).beatsRun().containsKey(beat.name()))) {
                continue;
            }
            if (busy.contains(beat.name())) {
                wait(turn, beat, waiting);
            } else if (facts.holds(beat.condition(), turn.actor(), turn.self())) {
                if (beat.once()) {
                    MemoryWriter.inStep(variables, world, players, entities).noteRun(beat, keeper);
                }
                if (beat.cooldownSeconds() > 0) {
                    readyAt.put(key, step.tick() + StoryTiming.steps(beat.cooldownSeconds(), step));
                }
                if (beats.guardsItself(beat)) {
                    busy.add(beat.name());
                }
                causes.run(
                        beat.actions(),
                        turn.actor(),
                        turn.self(),
                        turn.cause().then(describe(beat)),
                        scripts,
                        entities,
                        run);
            }
        }
        state.set(new BeatTurns(readyAt, waiting, waiting.size()));
        causes.save();
    }

    private static void addTurns(
            List<String> listening,
            StoryEventEvents events,
            int i,
            Causes causes,
            Beats beats,
            VariableStore variables,
            Entities entities,
            List<BeatTurns.Turn> turns) {
        long actor = events.actor(i);
        // A teleport knows who moves, and not into which area.
        boolean isOfArea = Beats.isOnArea(requireNonNull(beats.named(listening.getFirst())));
        Cause cause = causes.take(events.name(i), isOfArea ? Causes.idOf(actor, entities) : events.subject(i));
        for (String name : listening) {
            Beat beat = requireNonNull(beats.named(name));
            if (!isFor(beat, actor, variables, entities)) {
                continue;
            }
            long[] actors = {actor == Entities.NONE ? variables.playerOf(actor) : actor};
            if (actor == Entities.NONE && beat.scope() == StoryScope.PLAYER) {
                actors = variables.players().toArray();
            }
            for (long each : actors) {
                turns.add(new BeatTurns.Turn(name, each, events.object(i), cause));
            }
        }
    }

    private static boolean isFor(Beat beat, long actor, VariableStore variables, Entities entities) {
        Located who = beat.who();
        if (who == null) {
            return !Beats.isOnArea(beat) || variables.isPlayer(actor);
        }
        return who.value().equals(Beat.ANYONE) || who.value().equals(Causes.idOf(actor, entities));
    }

    private static void wait(BeatTurns.Turn turn, Beat beat, List<BeatTurns.Turn> waiting) {
        if (waiting.size() == MAX_WAITING) {
            throw new IllegalStateException(
                    describe(beat) + " changes what its 'if' reads, and so runs once a step; but more than "
                            + MAX_WAITING + " events are waiting their turn");
        }
        waiting.add(turn);
    }

    private static String describe(Beat beat) {
        return beat.id().source() + ": the beat '" + beat.name() + "'";
    }
}
