package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.agrona.collections.IntArrayList;

/** Remembers which of a world's entities a reader has been told of, by slot, and tells it what differs now. */
public final class Census implements AutoCloseable {
    private final World world;
    private final Matcher matcher;
    private final SlotWatch watch = new SlotWatch();
    private final IntArrayList suspects = new IntArrayList();

    // After a restore, later spawns get the same handles again, so a handle alone does not say who an entity is.
    private long[] handles = {};
    private long[] serials = {};
    private Class<?>[] classes = {};

    public Census(World world, Filter filter) {
        this.world = world;
        matcher = new Matcher(world, filter);
        world.identity().watch(watch);
    }

    /** What a listener changes, or keeps from being told by throwing, is left for the next call. */
    public void report(LongConsumer went, LongConsumer appeared) {
        watch.drainTo(suspects);
        int done = 0;
        try {
            for (int i = 0; i < suspects.size(); i++) {
                int slot = suspects.getInt(i);
                if (isKnown(slot) && !isAsKnown(slot)) {
                    went.accept(forget(slot));
                }
            }
            for (; done < suspects.size(); done++) {
                int slot = suspects.getInt(done);
                if (!isKnown(slot) && isMatch(slot)) {
                    appeared.accept(remember(slot));
                }
            }
        } finally {
            for (; done < suspects.size(); done++) {
                watch.note(suspects.getInt(done));
            }
            suspects.clear();
        }
    }

    /** Reports that all have gone. The world may be closed. */
    public void reportAllGone(LongConsumer went) {
        for (int slot = 0; slot < handles.length; slot++) {
            if (isKnown(slot)) {
                watch.note(slot);
                went.accept(forget(slot));
            }
        }
    }

    @Override
    public void close() {
        world.identity().unwatch(watch);
    }

    private boolean isKnown(int slot) {
        return slot < handles.length && handles[slot] != Entities.NONE;
    }

    private boolean isAsKnown(int slot) {
        long entity = handles[slot];
        return isMatch(slot)
                && world.entityInSlot(slot) == entity
                && world.serial(entity) == serials[slot]
                && world.classOf(entity) == classes[slot];
    }

    private boolean isMatch(int slot) {
        int location = world.locateIfAlive(world.entityInSlot(slot));
        return location >= 0 && matcher.matches(location, Matcher.Since.VERSION, 0);
    }

    private long remember(int slot) {
        if (slot >= handles.length) {
            int length = slot + slot / 2 + 1;
            handles = Arrays.copyOf(handles, length);
            serials = Arrays.copyOf(serials, length);
            classes = Arrays.copyOf(classes, length);
        }
        long entity = world.entityInSlot(slot);
        handles[slot] = entity;
        serials[slot] = world.serial(entity);
        classes[slot] = world.classOf(entity);
        return entity;
    }

    private long forget(int slot) {
        long entity = handles[slot];
        handles[slot] = Entities.NONE;
        return entity;
    }
}
