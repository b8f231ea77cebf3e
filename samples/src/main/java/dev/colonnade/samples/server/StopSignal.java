package dev.colonnade.samples.server;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl+C and SIGTERM into a request to stop, and keeps the process alive until it is closed. */
final class StopSignal implements AutoCloseable {
    /** A server that hangs must not keep the process for good. */
    private static final long PATIENCE_SECONDS = 60;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook;
    private volatile boolean hasCome;

    /** @param stop is called on another thread */
    StopSignal(Runnable stop) {
        hook = new Thread(() -> holdExit(stop), "colonnade-stop");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    boolean hasCome() {
        return hasCome;
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            // The process is ending already.
        }
    }

    private void holdExit(Runnable stop) {
        hasCome = true;
        stop.run();
        try {
            if (!closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                System.err.println("error: the server has not stopped in " + PATIENCE_SECONDS + " seconds");
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
