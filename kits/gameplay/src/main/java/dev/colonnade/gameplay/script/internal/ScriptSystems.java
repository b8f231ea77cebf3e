package dev.colonnade.gameplay.script.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.script.ActionRunEmitter;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEvents;
import dev.colonnade.gameplay.script.RunScriptEvents;
import dev.colonnade.gameplay.script.Verb;
import java.util.ArrayList;
import java.util.List;

/** Turns the scripts that were started or whose wait is over into one event for each action. */
interface ScriptSystems {
    int MAX_WAITING = 10_000;

    @EachStep
    static void run(
            RunScriptEvents named,
            RunActionsEvents listed,
            WaitingScriptsRef waiting,
            @With(Player.class) Query players,
            ActionRunEmitter run,
            @Reads ScriptIndex scripts,
            Entities entities,
            Step step) {
        if (named.eventCount() + listed.eventCount() == 0 && waiting.nextTick() > step.tick()) {
            return;
        }
        List<WaitingScripts.Rest> all = new ArrayList<>(waiting.rests());
        for (int i = 0; i < named.eventCount(); i++) {
            List<GameAction> call = List.of(GameAction.of(Verb.RUN, named.script(i)));
            all.add(new WaitingScripts.Rest(step.tick(), call, named.actor(i), named.self(i)));
        }
        for (int i = 0; i < listed.eventCount(); i++) {
            all.add(new WaitingScripts.Rest(step.tick(), listed.actions(i), listed.actor(i), listed.self(i)));
        }
        long firstPlayer =
                players.isEmpty() ? Entities.NONE : players.sortBySpawnOrder().get(0);
        List<WaitingScripts.Rest> later = new ArrayList<>();
        for (WaitingScripts.Rest rest : all) {
            if (rest.tick() > step.tick()) {
                later.add(rest);
                continue;
            }
            long actor = rest.actor() == Entities.NONE ? firstPlayer : rest.actor();
            List<GameAction> left =
                    scripts.untilWait(rest.actions(), action -> announce(action, actor, rest.self(), entities, run));
            if (left.size() > 1) {
                long tick = step.tick() + Math.max(1, Math.round(left.getFirst().number() / step.dt()));
                later.add(new WaitingScripts.Rest(tick, left.subList(1, left.size()), actor, rest.self()));
            }
        }
        if (later.size() > MAX_WAITING) {
            throw new IllegalStateException("More than " + MAX_WAITING + " scripts are waiting, the last to do "
                    + later.getLast().actions().getFirst());
        }
        waiting.set(new WaitingScripts(
                later.stream().mapToLong(WaitingScripts.Rest::tick).min().orElse(Long.MAX_VALUE), later));
    }

    private static void announce(GameAction action, long actor, long self, Entities entities, ActionRunEmitter run) {
        long subject = VerbForm.of(action.verb()).subjectOf(action, actor, self, entities);
        long object = entities.isAlive(subject) ? subject : Entities.NONE;
        run.emit(action.verb(), action.name(), action.value(), action.number(), actor, object);
    }
}
