package dev.colonnade.benchmarks.contender;

import java.util.concurrent.Phaser;

/** The compute-heavy work on arrays, split by hand into equal ranges over threads that stay alive. */
public final class ThreadedArrayWorld extends ArrayWorld {
    /** The loop is called for blocks of entities, so that it is compiled as a method and not while it runs. */
    private static final int BLOCK = 4096;

    private final int threads;
    private final Phaser phaser;

    public ThreadedArrayWorld(int count, int threads) {
        super(count);
        this.threads = threads;
        phaser = new Phaser(threads);
        for (int thread = 1; thread < threads; thread++) {
            int share = thread;
            Thread.ofPlatform().daemon().start(() -> {
                while (!phaser.isTerminated()) {
                    takePart(share);
                }
            });
        }
    }

    @Override
    public void move() {
        takePart(0);
    }

    @Override
    public void close() {
        phaser.forceTermination();
    }

    private void takePart(int share) {
        if (phaser.arriveAndAwaitAdvance() < 0) {
            return;
        }
        int end = (int) ((share + 1L) * size() / threads);
        for (int from = (int) ((long) share * size() / threads); from < end; from += BLOCK) {
            move(from, Math.min(end, from + BLOCK));
        }
        phaser.arriveAndAwaitAdvance();
    }

    private void move(int from, int to) {
        for (int i = from; i < to; i++) {
            float dt = Workload.DT * Workload.potential(x[i], y[i], z[i]);
            x[i] += vx[i] * dt;
            y[i] += vy[i] * dt;
            z[i] += vz[i] * dt;
        }
    }
}
