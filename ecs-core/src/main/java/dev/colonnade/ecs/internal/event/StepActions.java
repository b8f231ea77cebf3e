package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.Actions;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A simulation's {@link Actions}. It is filled from the inbox when a step starts and emptied when it ends, so it has no
 * state to snapshot, and systems on any thread only read it.
 */
public final class StepActions implements Actions {
    /** One action of one player. */
    private static final class Reading {
        float level;
        float delta;
        int presses;
        boolean released;
    }

    private final Reading atRest = new Reading();
    private final Map<String, @Nullable Reading[]> byName = new HashMap<>();
    private final Int2ObjectHashMap<@Nullable Reading[]> byKey = new Int2ObjectHashMap<>();

    /** The {@link PolledType} events of the step at hand. */
    private final EventQueue taken = new EventQueue();

    private @Nullable ActionInbox inbox;
    private Consumer<String> undriven = _ -> {};

    private StepActions() {}

    /** Adds a new one to the services of a simulation that is being built. A test's own {@link Actions} wins. */
    public static void addTo(Map<Class<?>, Object> services) {
        StepActions actions = new StepActions();
        services.put(StepActions.class, actions);
        services.putIfAbsent(Actions.class, actions);
    }

    /** The way in for the input of the next step. */
    public ActionInbox inbox() {
        return Objects.requireNonNull(inbox);
    }

    /** Sets who is told, on the polling thread, of each poll of an action that nothing has driven. */
    public void onUndriven(Consumer<String> listener) {
        undriven = listener;
    }

    @Override
    public boolean isHeld(String action, int player) {
        return find(action, player).level != 0;
    }

    @Override
    public int presses(String action, int player) {
        return find(action, player).presses;
    }

    @Override
    public boolean wasReleased(String action, int player) {
        return find(action, player).released;
    }

    @Override
    public float value(String action, int player) {
        Reading reading = find(action, player);
        return reading.level + reading.delta;
    }

    public void join(SimulationEvents events) {
        inbox = new ActionInbox(events);
    }

    /** Takes in a {@link PolledType} event. Two of one action add up, which happens when a step is started again. */
    void take(EventQueue queue, int at) {
        taken.addCopy(PolledType.TYPE, queue, at, EventFormat.length(queue.get(at)), EventFormat.HEARD, 0);
        Reading reading = readingOf(queue, at);
        reading.level = Float.intBitsToFloat((int) queue.get(at + PolledType.LEVEL));
        reading.delta += Float.intBitsToFloat((int) queue.get(at + PolledType.DELTA));
        reading.presses += (int) queue.get(at + PolledType.PRESSES);
        reading.released |= queue.get(at + PolledType.RELEASED) != 0;
    }

    /** Returns what was taken to the inbox, for a step that ended before any logic could poll it. */
    public void putBack(EventQueue queue) {
        queue.addAll(taken);
    }

    public void clear() {
        for (int at = 0; at < taken.size(); at += EventFormat.length(taken.get(at))) {
            Reading reading = readingOf(taken, at);
            reading.level = 0;
            reading.delta = 0;
            reading.presses = 0;
            reading.released = false;
        }
        taken.clear();
    }

    private Reading readingOf(EventQueue queue, int at) {
        int key = (int) queue.get(at + PolledType.KEY);
        @Nullable Reading[] players = byKey.get(key);
        if (players == null) {
            players = new Reading[MAX_PLAYERS];
            byKey.put(key, players);
            byName.put(PolledType.TYPE.action(queue, at), players);
        }
        int player = (int) queue.get(at + PolledType.PLAYER);
        Reading reading = players[player];
        if (reading == null) {
            reading = new Reading();
            players[player] = reading;
        }
        return reading;
    }

    private Reading find(String action, int player) {
        @Nullable Reading[] players = byName.get(action);
        if (players == null) {
            undriven.accept(action);
            return atRest;
        }
        Reading reading = player < 0 || player >= MAX_PLAYERS ? null : players[player];
        return reading == null ? atRest : reading;
    }
}
