package dev.colonnade.vulkan.internal.device;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Something on the device that exists only while it is wanted. */
public final class OnDemand<T> {
    private final CommandQueue queue;
    private final Function<Scope, T> maker;
    private Scope objects = new Scope();
    private @Nullable T made;

    /** {@code maker} gets the scope that the thing lives in. */
    public OnDemand(Scope scope, CommandQueue queue, Function<Scope, T> maker) {
        this.queue = queue;
        this.maker = maker;
        scope.onClose(() -> objects.close());
    }

    /** Null unless it is wanted. */
    public @Nullable T current() {
        return made;
    }

    /** The thing, which is made if it is not there. */
    public T get() {
        if (made == null) {
            drop();
            made = maker.apply(objects);
        }
        return made;
    }

    /** Frees it, or what a failure to make it has left, once the frames in flight are done with it. */
    public void drop() {
        if (!objects.isEmpty()) {
            queue.retire(objects::close);
            objects = new Scope();
        }
        made = null;
    }
}
