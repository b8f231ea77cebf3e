package dev.colonnade.engine;

import java.util.Queue;
import java.util.concurrent.Executor;
import org.jctools.queues.atomic.MpscUnboundedAtomicArrayQueue;

/** What any thread has handed to the engine's. */
final class Tasks implements Executor {
    private final Queue<Runnable> queue = new MpscUnboundedAtomicArrayQueue<>(64);

    @Override
    public void execute(Runnable task) {
        queue.add(task);
    }

    /** A task that adds a task does not hold up the frame. One that waits for a level runs the later ones itself. */
    void run() {
        for (int left = queue.size(); left > 0 && !queue.isEmpty(); left--) {
            queue.remove().run();
        }
    }
}
