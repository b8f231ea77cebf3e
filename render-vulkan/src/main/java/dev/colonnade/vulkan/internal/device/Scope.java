package dev.colonnade.vulkan.internal.device;

import java.util.ArrayDeque;
import java.util.Deque;
import org.lwjgl.system.NativeResource;

/**
 * Frees what was made, in reverse order. A constructor that takes a scope registers each native object as soon as it
 * exists, so closing the scope cleans up after a failure half-way just as it does after a whole run.
 */
public final class Scope implements AutoCloseable {
    private final Deque<Runnable> cleanups = new ArrayDeque<>();

    public void onClose(Runnable cleanup) {
        cleanups.push(cleanup);
    }

    /** Returns {@code resource}, which now lives until this scope closes. */
    public <T extends NativeResource> T own(T resource) {
        onClose(resource::free);
        return resource;
    }

    /** Runs the cleanups registered so far. The scope is then empty and may be used again. */
    @Override
    public void close() {
        while (!cleanups.isEmpty()) {
            cleanups.pop().run();
        }
    }

    boolean isEmpty() {
        return cleanups.isEmpty();
    }
}
