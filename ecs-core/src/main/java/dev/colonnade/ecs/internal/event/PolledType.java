package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.internal.value.Shape;
import java.util.Objects;

/** What one action of one player reads in a step. It travels in the inbox, so it is recorded, but nobody hears it. */
final class PolledType extends ImplicitType {
    static final PolledType TYPE = new PolledType();

    // Each leaf's distance from the header.
    static final int KEY = EventFormat.PAYLOAD + 1;
    static final int PLAYER = KEY + 1;
    static final int LEVEL = KEY + 2;
    static final int DELTA = KEY + 3;
    static final int PRESSES = KEY + 4;
    static final int RELEASED = KEY + 5;

    private PolledType() {
        super(
                "input:polled",
                new Shape.Field("action", Shape.Simple.STRING),
                new Shape.Field("key", Shape.Scalar.INT),
                new Shape.Field("player", Shape.Scalar.INT),
                new Shape.Field("level", Shape.Scalar.FLOAT),
                new Shape.Field("delta", Shape.Scalar.FLOAT),
                new Shape.Field("presses", Shape.Scalar.INT),
                new Shape.Field("released", Shape.Scalar.BOOLEAN));
    }

    /** The words of an event in which only the action's name and key are set. */
    long[] template(String action, int actionKey) {
        EventQueue queue = new EventQueue();
        EventSink sink = new InboxSink(queue).of(this);
        Object name = leaves().getFirst().pack(action);
        int payload = sink.claim(false, 0, leaves().size() + EventSink.wordsOf(name));
        sink.putPacked(payload, 0, leaves().size(), name);
        queue.set(KEY, actionKey);
        return queue.toArray();
    }

    String action(EventQueue queue, int at) {
        return (String) Objects.requireNonNull(leaves().getFirst().unpack(queue.packed(at, 0)));
    }
}
