package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.Entities;

/** Puts the players' input for the next step in a simulation's inbox, paused or not, and tells the bus nothing. */
public final class ActionInbox {
    private final SimulationEvents events;
    private final EventQueue inbox;
    private final InboxSink sink;

    ActionInbox(SimulationEvents events) {
        this.events = events;
        inbox = events.inbox().queue();
        sink = new InboxSink(inbox);
    }

    /** Throws {@link IllegalArgumentException} if the simulation has another event by the action's name. */
    public void check(ActionType action) {
        events.check(action);
    }

    /** Claims the action's name in the simulation. */
    public void declare(ActionType action) {
        events.declare(action);
    }

    public boolean isClosed() {
        return events.world().isClosed();
    }

    public void addEvent(ActionType action, int player, float value) {
        if (events.hears(action)) {
            action.emit(sink.of(action), player, value);
        }
    }

    /** Sets what polling the action gives in the next step. An action at rest needs no call. */
    public void addPolled(ActionType action, int player, float level, float delta, int presses, boolean released) {
        events.declare(PolledType.TYPE);
        long[] template = action.polledTemplate();
        int at = inbox.add(PolledType.TYPE, EventFormat.HEARD, Entities.NONE, template.length);
        for (int word = EventFormat.PAYLOAD; word < template.length; word++) {
            inbox.set(at + word, template[word]);
        }
        inbox.set(at + PolledType.PLAYER, player);
        inbox.set(at + PolledType.LEVEL, Float.floatToIntBits(level));
        inbox.set(at + PolledType.DELTA, Float.floatToIntBits(delta));
        inbox.set(at + PolledType.PRESSES, presses);
        inbox.set(at + PolledType.RELEASED, released ? 1 : 0);
    }
}
