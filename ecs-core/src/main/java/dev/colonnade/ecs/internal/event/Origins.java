package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.internal.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which simulation and tick the events on a bus belong to. Events come in long runs of one origin, so a marker in the queue
 * says when it changes, and holds for all that follow.
 *
 * <pre>
 * | header, with ORIGIN and the simulation's number for a key | tick |
 * </pre>
 */
final class Origins {
    private static final int MARKER_WORDS = 2;

    private final EventQueue queue;
    private final List<@Nullable World> worlds = new ArrayList<>();
    private @Nullable World written;
    private long writtenTick;
    private @Nullable World read;
    private long readTick;

    Origins(EventQueue queue) {
        this.queue = queue;
    }

    /** Makes the next events belong to a simulation, or to none, as it is now. Returns whether that is a change. */
    boolean write(EventType next, @Nullable World world) {
        long tick = world == null ? 0 : world.tick();
        if (world == written && tick == writtenTick) {
            return false;
        }
        if (!worlds.contains(world)) {
            worlds.add(world);
        }
        int at = queue.add(next, 0, tick, MARKER_WORDS);
        queue.set(at, EventFormat.header(worlds.indexOf(world), EventFormat.ORIGIN, MARKER_WORDS));
        written = world;
        writtenTick = tick;
        return true;
    }

    /** Takes in the marker that a drain has come to. */
    void read(int at) {
        read = worlds.get(EventFormat.key(queue.get(at)));
        readTick = queue.get(at + 1);
    }

    /** That of the event which is being delivered. */
    @Nullable
    World world() {
        return read;
    }

    long tick() {
        return readTick;
    }

    /** Lets the simulations go, once the queue is empty. */
    void clear() {
        worlds.clear();
        written = null;
        writtenTick = 0;
        read = null;
        readTick = 0;
    }
}
