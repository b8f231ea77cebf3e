package dev.colonnade.ecs.internal.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Threads that help the simulation's thread with one job at a time, without allocating. A worker is started when it is
 * first needed. The caller never waits for one to wake: it works too, and then waits only for those that joined in. So
 * a host's pool can stand in for the workers, however busy it is.
 *
 * <pre>
 * gate bit  63 ...... 32 | 31 ......... 16 | 15 .......... 0
 *            job number  | helpers wanted  | helpers at work
 * </pre>
 */
final class WorkerPool implements AutoCloseable {
    /** Work that several threads share. It must not throw. */
    interface Job {
        /** Returns when no work is left to claim. Thread 0 is the caller. */
        void work(int thread);
    }

    private static final long AT_WORK_MASK = 0xFFFFL;
    private static final int WANTED_SHIFT = 16;
    private static final long WANTED_MASK = 0xFFFFL << WANTED_SHIFT;
    private static final int JOB_SHIFT = 32;

    /** Long enough to bridge the gap between two stages, and far shorter than a frame. */
    private static final long SPIN_NANOS = 50_000;

    /** A helper as a task for the host's pool. It waits there at most once, and gives its thread back when no job comes. */
    private final class Visit implements Runnable {
        private final int thread;
        private final AtomicBoolean handedIn = new AtomicBoolean();

        Visit(int thread) {
            this.thread = thread;
        }

        void handTo(Executor pool) {
            if (handedIn.compareAndSet(false, true)) {
                try {
                    pool.execute(this);
                } catch (RejectedExecutionException e) {
                    // The caller does this helper's share.
                    handedIn.set(false);
                }
            }
        }

        @Override
        public void run() {
            try {
                // A pool may run a task on the thread that hands it in, which is about to work anyway.
                if (inviting != Thread.currentThread()) {
                    serve(thread, false);
                }
            } finally {
                handedIn.set(false);
            }
        }
    }

    private final String name;
    private final int threads;
    private final List<Thread> workers = new ArrayList<>();
    private final @Nullable Executor hostPool;
    private final List<Visit> visits = new ArrayList<>();
    private final AtomicLong gate = new AtomicLong();
    private volatile @Nullable Thread inviting;
    private volatile @Nullable Job job;
    private volatile @Nullable Thread waitingCaller;
    private volatile boolean closed;

    WorkerPool(String name, int threads, @Nullable Executor hostPool) {
        this.hostPool = hostPool;
        this.name = name;
        this.threads = threads;
    }

    /** The most threads that work at once, the caller included. */
    int threads() {
        return threads;
    }

    List<Thread> startedWorkers() {
        return List.copyOf(workers);
    }

    /** Invites helpers to a job. The caller then works on it as thread 0, and calls {@link #finish}. */
    void start(Job newJob, int helpers) {
        while (hostPool == null && workers.size() < helpers) {
            int thread = workers.size() + 1;
            workers.add(Thread.ofPlatform()
                    .daemon()
                    .name("colonnade-" + name + "-" + thread)
                    .start(() -> serve(thread, true)));
        }
        job = newJob;
        gate.set(((gate.get() >>> JOB_SHIFT) + 1) << JOB_SHIFT | (long) helpers << WANTED_SHIFT);
        if (hostPool != null) {
            invite(hostPool, helpers);
            return;
        }
        for (int i = 0; i < helpers; i++) {
            LockSupport.unpark(workers.get(i));
        }
    }

    /** Lets no more helpers join, and waits for those at work. What they wrote is then visible to the caller. */
    void finish() {
        gate.updateAndGet(state -> state & ~WANTED_MASK);
        long spinUntil = System.nanoTime() + SPIN_NANOS;
        while ((gate.get() & AT_WORK_MASK) != 0) {
            if (System.nanoTime() - spinUntil < 0) {
                Thread.onSpinWait();
            } else if (waitingCaller == null) {
                waitingCaller = Thread.currentThread();
            } else {
                LockSupport.park(this);
            }
        }
        waitingCaller = null;
    }

    /** Ends the workers, and waits until they have unless the caller is interrupted. */
    @Override
    public void close() {
        closed = true;
        workers.forEach(LockSupport::unpark);
        try {
            for (Thread worker : workers) {
                worker.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void invite(Executor pool, int helpers) {
        while (visits.size() < helpers) {
            visits.add(new Visit(visits.size() + 1));
        }
        inviting = Thread.currentThread();
        try {
            for (int i = 0; i < helpers; i++) {
                visits.get(i).handTo(pool);
            }
        } catch (RuntimeException | Error e) {
            finish();
            throw e;
        } finally {
            inviting = null;
        }
    }

    /** Helps with each job that comes. Once none does, it parks if it {@code stays}, and otherwise returns. */
    private void serve(int thread, boolean stays) {
        long lastJob = -1;
        long spinUntil = System.nanoTime() + SPIN_NANOS;
        while (!closed) {
            long state = gate.get();
            boolean invited = state >>> JOB_SHIFT != lastJob && thread <= (state & WANTED_MASK) >>> WANTED_SHIFT;
            if (invited) {
                if (gate.compareAndSet(state, state + 1)) {
                    lastJob = state >>> JOB_SHIFT;
                    help(thread);
                    spinUntil = System.nanoTime() + SPIN_NANOS;
                }
            } else if (System.nanoTime() - spinUntil < 0) {
                Thread.onSpinWait();
            } else if (!stays) {
                return;
            } else {
                // A system may have interrupted its thread, which would keep it from parking.
                Thread.interrupted();
                LockSupport.park(this);
            }
        }
    }

    private void help(int thread) {
        try {
            Job current = job;
            if (current != null) {
                current.work(thread);
            }
        } finally {
            if ((gate.decrementAndGet() & AT_WORK_MASK) == 0) {
                LockSupport.unpark(waitingCaller);
            }
        }
    }
}
