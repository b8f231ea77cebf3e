package dev.colonnade.ecs.internal.event;

/** What has come to a simulation from outside, for its next step. */
public final class Inbox {
    private static final EventPattern ACTIONS = new EventPattern("action:*");

    private final EventQueue queue = new EventQueue();
    private boolean paused;

    Inbox() {}

    public EventQueue queue() {
        return queue;
    }

    /** Sets whether actions are turned away, other than those that correct a replay. */
    public void setPaused(boolean value) {
        paused = value;
    }

    public boolean isPaused() {
        return paused;
    }

    /** Adds a copy of an event, without its sender, who means nothing here. */
    void receive(EventType type, EventQueue source, int at, boolean correcting) {
        if (!paused || correcting || !ACTIONS.matches(type)) {
            long header = source.get(at);
            int flags = EventFormat.HEARD | (EventFormat.flags(header) & EventFormat.TARGETED);
            queue.addCopy(type, source, at, EventFormat.bareLength(header), flags, 0);
        }
    }
}
