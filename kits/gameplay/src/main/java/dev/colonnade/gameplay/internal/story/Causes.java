package dev.colonnade.gameplay.internal.story;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Step;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.internal.ScriptIndex;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Tells which events the story has brought about itself, for one run of a system, which ends with {@link #save}. Actions pass through
 * parts that know nothing of the story, so each leaves word of the event that should come of it, and the next such event takes that.
 */
public final class Causes {
    /** The most that an action's event takes to come. */
    private static final int ECHO_STEPS = 4;

    private static final int MAX_RUNS_IN_RINGS = 10_000;

    private final ExpectedEventsRef state;
    private final long tick;
    private final Map<String, Deque<ExpectedEvents.Echo>> unheard = new TreeMap<>();
    private final Map<String, ExpectedEvents.Echo> lastHeard = new TreeMap<>();
    private int runsInRings;

    public Causes(ExpectedEventsRef state, Step step) {
        this.state = state;
        tick = step.tick();
        state.expected().stream()
                .filter(echo -> tick - echo.tick() <= ECHO_STEPS)
                .forEach(this::keep);
    }

    /** What has led to an event, for a listener that is not the beats. */
    public Cause peek(String event, String subject) {
        String key = event + " " + subject;
        ExpectedEvents.Echo echo =
                queue(key).isEmpty() ? lastHeard.get(key) : queue(key).getFirst();
        return echo == null ? Cause.NONE : echo.cause();
    }

    /** What has led to a verb's being given to a quest. */
    public Cause takeOrder(String quest) {
        return take("order", quest);
    }

    /** Leaves word of an event that is about to be emitted. */
    public void expect(KitEvent event, String subject, Cause cause) {
        expect(event.event(), subject, cause);
    }

    /**
     * Starts a script, and leaves word of all that it does before any wait.
     *
     * @throws IllegalStateException if the runs of a ring have multiplied
     */
    public void run(
            Script script,
            long actor,
            long self,
            Cause cause,
            ScriptIndex scripts,
            Entities entities,
            RunActionsEmitter run) {
        if (script.isEmpty()) {
            return;
        } else if (cause.length() > 2 && !cause.repeated().isEmpty() && ++runsInRings > MAX_RUNS_IN_RINGS) {
            throw cause.endless(MAX_RUNS_IN_RINGS + " times at once");
        }
        scripts.untilWait(
                script.actions(), action -> expect(action, idOf(actor, entities), idOf(self, entities), cause));
        run.emit(script.actions(), actor, self);
    }

    public void save() {
        state.expected(Stream.concat(unheard.values().stream().flatMap(Deque::stream), lastHeard.values().stream())
                .toList());
    }

    /** What has led to an event. Nothing else is then put down to the same action. */
    public Cause take(String event, String subject) {
        ExpectedEvents.Echo echo = queue(event + " " + subject).pollFirst();
        if (echo == null) {
            return Cause.NONE;
        }
        keep(new ExpectedEvents.Echo(echo.key(), echo.cause(), echo.tick(), true));
        return echo.cause();
    }

    /** An action has changed nothing, so the longest chain that waits for its event ends here. */
    public void withdraw(KitEvent event, String subject) {
        Deque<ExpectedEvents.Echo> queue = queue(event.event() + " " + subject);
        queue.stream()
                .max(Comparator.comparingInt(echo -> echo.cause().length()))
                .ifPresent(queue::remove);
    }

    public static String idOf(long entity, Entities entities) {
        return entities.isAlive(entity) ? entities.id(entity) : "";
    }

    private void expect(GameAction action, String actor, String self, Cause cause) {
        String name = action.name();
        String target = whom(action.object(), actor, actor);
        switch (action.verb()) {
            case SET, ADD -> expect(name, cause, KitEvent.VARIABLE_CHANGED);
            case SIGNAL -> expect(name, cause, KitEvent.SIGNAL);
            case GIVE_ITEM -> expect(name, cause, KitEvent.ITEM_ADDED);
            case TAKE_ITEM -> expect(name, cause, KitEvent.ITEM_REMOVED);
            case GIVE_RESOURCE -> expect(name, cause, KitEvent.RESOURCE_ADDED);
            case TAKE_RESOURCE -> expect(name, cause, KitEvent.RESOURCE_REMOVED);
            case SHOW_MODEL, HIDE_MODEL, TURN_ON, TURN_OFF ->
                expect(whom(name, self, actor), cause, KitEvent.MODEL_CHANGED);
            case DAMAGE -> expect(target, cause, KitEvent.HIT, KitEvent.DEATH, KitEvent.PLAYER_DEATH);
            case RESPAWN -> expect(target, cause, KitEvent.RESPAWN);
            case TELEPORT -> expect(target, cause, KitEvent.AREA_ENTER, KitEvent.AREA_LEAVE);
            case PLAY_SHOT, PLAY_SEQUENCE -> expect(name, cause, KitEvent.CINEMATIC_START, KitEvent.CINEMATIC_END);
            case START_QUEST, SET_STAGE, COMPLETE_QUEST, FAIL_QUEST -> expect("order", name, cause);
            case START_DIALOGUE -> {
                expect(name, cause, KitEvent.DIALOGUE_START, KitEvent.DIALOGUE_END);
                expect(whom(action.object(), self, actor), cause, KitEvent.TALK);
            }
            default -> {}
        }
    }

    private static String whom(String written, String otherwise, String actor) {
        return written.isEmpty() ? otherwise : written.equals(GameAction.PLAYER) ? actor : written;
    }

    private void expect(String subject, Cause cause, KitEvent... events) {
        Stream.of(events).forEach(event -> expect(event, subject, cause));
    }

    private void expect(String event, String subject, Cause cause) {
        keep(new ExpectedEvents.Echo(event + " " + subject, cause, tick, false));
    }

    private void keep(ExpectedEvents.Echo echo) {
        if (echo.isHeard()) {
            lastHeard.put(echo.key(), echo);
        } else {
            queue(echo.key()).add(echo);
        }
    }

    private Deque<ExpectedEvents.Echo> queue(String key) {
        return unheard.computeIfAbsent(key, _ -> new ArrayDeque<>());
    }
}
