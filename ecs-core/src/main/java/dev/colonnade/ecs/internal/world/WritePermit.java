package dev.colonnade.ecs.internal.world;

import org.jspecify.annotations.Nullable;

/**
 * Says which thread, if any, may make direct changes just now. The simulation holds one for code between steps, and
 * each once-a-step system one for its own calls.
 */
public final class WritePermit {
    private final World world;
    private final String whenWithdrawn;
    private @Nullable Thread holder;

    /** {@code whenWithdrawn} is the message for a change that is tried while no thread holds the permit. */
    public WritePermit(World world, String whenWithdrawn) {
        this.world = world;
        this.whenWithdrawn = whenWithdrawn;
    }

    public void grant(Thread thread) {
        holder = thread;
    }

    public void withdraw() {
        holder = null;
    }

    /** Throws unless the calling thread holds the permit. */
    public void check() {
        if (holder != Thread.currentThread()) {
            throw refusal();
        }
    }

    private IllegalStateException refusal() {
        world.checkOpen();
        Thread owner = holder;
        if (owner == null) {
            return new IllegalStateException(whenWithdrawn);
        }
        return new IllegalStateException(
                "The simulation '%s' belongs to thread '%s', not '%s'. Use it from there, or move it with handOver."
                        .formatted(
                                world.name(),
                                owner.getName(),
                                Thread.currentThread().getName()));
    }
}
