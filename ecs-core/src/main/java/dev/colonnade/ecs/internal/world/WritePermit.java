package dev.colonnade.ecs.internal.world;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Says which thread, if any, may do something just now. The simulation's {@link Gate} holds some, and each once-a-step
 * system has one for its own calls.
 */
public final class WritePermit {
    private final World world;
    private final Supplier<String> whenShut;
    private @Nullable Thread holder;
    private boolean open;

    /** {@code whenShut} gives the message for an attempt that is made while no thread may. */
    public WritePermit(World world, Supplier<String> whenShut) {
        this.world = world;
        this.whenShut = whenShut;
    }

    public void grant(Thread thread) {
        holder = thread;
        open = true;
    }

    /** Shuts the permit, or opens it again for the same thread. */
    public void setOpen(boolean value) {
        open = value;
    }

    public boolean isHeld() {
        return holder == Thread.currentThread() && open;
    }

    /** Throws unless the calling thread holds the permit. */
    public void check() {
        if (holder != Thread.currentThread() || !open) {
            throw refusal(whenShut.get());
        }
    }

    /** What to throw at a caller that does not hold it, with the message for an attempt that is made while no thread may. */
    public IllegalStateException refusal(String ifShut) {
        world.checkOpen();
        Thread owner = holder;
        if (owner == null || !open) {
            return new IllegalStateException(ifShut);
        }
        return new IllegalStateException(
                "The simulation '%s' belongs to thread '%s', not '%s'. Use it from there, or move it with handOver."
                        .formatted(
                                world.name(),
                                owner.getName(),
                                Thread.currentThread().getName()));
    }
}
