package dev.colonnade.input;

import dev.colonnade.ecs.internal.event.ActionType;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.Int2ObjectHashMap;
import org.agrona.collections.IntArrayList;

/**
 * What the channels have done since a step last took it. Every edge is kept. An action's deltas add up to one event, and
 * of its levels between two edges only the last is kept, so a step's input does not grow with the frame rate.
 */
final class StepBuffer {
    /** Takes a step's input: first the events, and then each action that is not at rest. */
    interface Receiver {
        void event(ActionType action, int player, float value);

        void polled(ActionType action, int player, float level, float delta, int presses, boolean released);
    }

    private static final int NONE = -1;

    /** One channel. */
    private static final class Entry {
        final Channel channel;
        boolean listed;
        int presses;
        boolean released;
        float delta;

        // The pending events that the next of their kind goes into.
        int deltaEvent = NONE;
        int levelEvent = NONE;

        // What the steps last learned, by polling and by event.
        boolean wasHeld;
        float told;

        /** The events that they missed since. */
        Report missed = Report.NONE;

        Entry(Channel channel) {
            this.channel = channel;
        }
    }

    private final Int2ObjectHashMap<Entry> byChannel = new Int2ObjectHashMap<>();
    private final List<Entry> listed = new ArrayList<>();
    private final List<Channel> events = new ArrayList<>();
    private final IntArrayList valueBits = new IntArrayList();

    void changed(Channel channel, boolean pressed, boolean released, Report report) {
        Entry entry = list(channel);
        entry.presses += pressed ? 1 : 0;
        entry.released |= released;
        if (report != Report.NONE) {
            boolean isPassing = report == Report.LEVEL && channel.level() != 0;
            int event = setEvent(isPassing ? entry.levelEvent : NONE, channel, channel.level());
            entry.levelEvent = isPassing ? event : NONE;
            entry.told = channel.level();
            entry.missed = Report.NONE;
        }
    }

    void added(Channel channel, float delta) {
        Entry entry = list(channel);
        entry.delta = Channel.finite(entry.delta + delta);
        entry.deltaEvent = setEvent(entry.deltaEvent, channel, entry.delta);
    }

    /** Notes a change that the steps are not to hear. The next still learns of a new level or a release. */
    void missed(Channel channel, Report report) {
        Entry entry = list(channel);
        if (report == Report.LEVEL || channel.level() == 0) {
            entry.missed = entry.missed.or(report);
        }
    }

    void take(Receiver receiver) {
        for (int i = 0; i < listed.size(); i++) {
            catchUp(listed.get(i));
        }
        for (int i = 0; i < events.size(); i++) {
            receiver.event(events.get(i).action, events.get(i).player, Float.intBitsToFloat(valueBits.getInt(i)));
        }
        events.clear();
        valueBits.clear();
        int kept = 0;
        for (int i = 0; i < listed.size(); i++) {
            Entry entry = listed.get(i);
            takePolled(entry, receiver);
            if (entry.listed) {
                listed.set(kept++, entry);
            }
        }
        while (listed.size() > kept) {
            listed.removeLast();
        }
    }

    private void catchUp(Entry entry) {
        float level = entry.channel.level();
        if (level != entry.told && (entry.missed == Report.LEVEL || (entry.missed == Report.EDGE && level == 0))) {
            setEvent(NONE, entry.channel, level);
            entry.told = level;
        }
        entry.missed = Report.NONE;
    }

    private static void takePolled(Entry entry, Receiver receiver) {
        Channel channel = entry.channel;
        boolean held = channel.level() != 0;
        boolean released = entry.released || (!held && (entry.wasHeld || entry.presses > 0));
        if (held || released || entry.presses > 0 || entry.delta != 0) {
            receiver.polled(channel.action, channel.player, channel.level(), entry.delta, entry.presses, released);
        }
        entry.wasHeld = held;
        entry.listed = held;
        entry.presses = 0;
        entry.released = false;
        entry.delta = 0;
        entry.deltaEvent = NONE;
        entry.levelEvent = NONE;
    }

    /** Overwrites an event's value, or with {@link #NONE} adds an event. Returns its index. */
    private int setEvent(int index, Channel channel, float value) {
        if (index != NONE) {
            valueBits.setInt(index, Float.floatToIntBits(value));
            return index;
        }
        events.add(channel);
        valueBits.addInt(Float.floatToIntBits(value));
        return events.size() - 1;
    }

    private Entry list(Channel channel) {
        Entry entry = byChannel.get(channel.number);
        if (entry == null) {
            entry = new Entry(channel);
            byChannel.put(channel.number, entry);
        }
        if (!entry.listed) {
            entry.listed = true;
            listed.add(entry);
        }
        return entry;
    }
}
