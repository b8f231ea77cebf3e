package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.Entities;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes broadcasts that the bus is not to hear straight into a queue. */
final class InboxSink extends EventSink {
    private final EventQueue queue;
    private @Nullable EventType type;

    InboxSink(EventQueue queue) {
        this.queue = queue;
    }

    /** Sets the type of the next events. */
    InboxSink of(EventType next) {
        type = next;
        return this;
    }

    @Override
    public int claim(boolean targeted, long target, int payloadWords) {
        int length = EventFormat.PAYLOAD + payloadWords;
        return EventFormat.PAYLOAD + queue.add(Objects.requireNonNull(type), EventFormat.HEARD, Entities.NONE, length);
    }

    @Override
    public void put(int index, long word) {
        queue.set(index, word);
    }

    @Override
    public void commit(int payload) {}
}
