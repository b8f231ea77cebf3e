package dev.colonnade.vulkan.internal.device;

/** Stops a renderer and its window from being used on another thread or after closing, which would crash the JVM. */
public final class Guard {
    private final Thread owner = Thread.currentThread();
    private boolean closed;

    /** Throws unless this is the owner's thread and nothing has been closed. */
    public void check() {
        checkThread();
        if (closed) {
            throw new IllegalStateException("The renderer is closed.");
        }
    }

    /** Refuses all further use, and tells whether this was the first call. */
    public boolean close() {
        checkThread();
        boolean wasOpen = !closed;
        closed = true;
        return wasOpen;
    }

    private void checkThread() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException("Only the thread that opened the renderer, '" + owner.getName()
                    + "', may use it, not '" + Thread.currentThread().getName() + "'.");
        }
    }
}
