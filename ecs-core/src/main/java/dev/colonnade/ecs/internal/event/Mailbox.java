package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.ecs.internal.world.Backlog;
import dev.colonnade.storage.internal.Image;
import java.util.Objects;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/** The events of one type that were emitted since a system last ran. Generated {@code Events} types are built on it. */
public final class Mailbox implements Backlog {
    /** What its name has before that of its type. */
    public static final String PREFIX = "events:";

    private final String name;
    private final IntArrayList starts = new IntArrayList();
    private EventQueue pending = new EventQueue();
    private EventQueue current = new EventQueue();

    Mailbox(EventType type) {
        name = PREFIX + type.name();
    }

    @Override
    public String name() {
        return name;
    }

    public int size() {
        return starts.size();
    }

    public long word(int index, int leaf) {
        return current.get(start(index) + EventFormat.PAYLOAD + leaf);
    }

    public @Nullable Object packed(int index, int leaf) {
        return current.packed(start(index), leaf);
    }

    public long sender(int index) {
        return current.sender(start(index));
    }

    public long target(int index) {
        return current.target(start(index));
    }

    void add(EventType type, EventQueue source, int at) {
        long header = source.get(at);
        pending.addCopy(type, source, at, EventFormat.length(header), EventFormat.flags(header), 0);
    }

    @Override
    public void startRun() {
        EventQueue spent = current;
        current = pending;
        pending = spent;
        pending.clear();
        starts.clear();
        for (int at = 0; at < current.size(); at += EventFormat.length(current.get(at))) {
            starts.addInt(at);
        }
    }

    @Override
    public void clear() {
        pending.clear();
    }

    @Override
    public boolean isEmpty() {
        return pending.isEmpty();
    }

    @Override
    public void save(Image image) {
        pending.save(image);
    }

    @Override
    public void restore(Image.Reader image) {
        pending.restore(image);
    }

    @Override
    public void hash(Hasher hasher) {
        pending.hash(hasher);
    }

    private int start(int index) {
        return starts.getInt(Objects.checkIndex(index, starts.size()));
    }
}
