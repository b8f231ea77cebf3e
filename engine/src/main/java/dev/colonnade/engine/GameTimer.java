package dev.colonnade.engine;

import dev.colonnade.ecs.event.Subscription;
import java.util.Comparator;
import java.util.Objects;
import java.util.PriorityQueue;

/**
 * Runs code outside the simulation after some game time, which follows the engine's time scale and stands still while it is
 * paused. Tasks run between steps, in the order of their times. They are not saved or rolled back: what affects play counts
 * steps in an entity's state instead. Use it on the engine's thread.
 */
public final class GameTimer {
    /** Keeps rounding from costing a frame, as when sixty sixtieths add up to just less than one. */
    private static final double TOLERANCE_SECONDS = 1e-9;

    /** Something that may happen at most once in a span of game time. It starts ready. */
    public final class Cooldown {
        private final double lengthSeconds;
        private double readyAt;

        private Cooldown(double lengthSeconds) {
            this.lengthSeconds = lengthSeconds;
        }

        public double remainingSeconds() {
            return isDue(readyAt) ? 0 : readyAt - seconds;
        }

        /** If it is ready, starts the wait again and returns true. */
        public boolean tryUse() {
            if (!isDue(readyAt)) {
                return false;
            }
            readyAt = seconds + lengthSeconds;
            return true;
        }
    }

    private final class Task implements Subscription {
        private final Runnable action;
        private final double intervalSeconds;
        private final long order = scheduled++;
        private double dueAt;

        private Task(Runnable action, double delaySeconds, double intervalSeconds) {
            this.action = Objects.requireNonNull(action);
            this.intervalSeconds = intervalSeconds;
            dueAt = seconds + delaySeconds;
        }

        @Override
        public void close() {
            checkThread.run();
            tasks.remove(this);
        }
    }

    private final Runnable checkThread;
    private final PriorityQueue<Task> tasks = new PriorityQueue<>(
            Comparator.<Task>comparingDouble(task -> task.dueAt).thenComparingLong(task -> task.order));
    private double seconds;
    private long scheduled;

    GameTimer(Runnable checkThread) {
        this.checkThread = checkThread;
    }

    /** The game time since the engine started. */
    public double seconds() {
        return seconds;
    }

    /** Runs a task once, in the first later frame by which this much time has passed. Closing the result cancels it. */
    public Subscription after(double delaySeconds, Runnable task) {
        return add(new Task(task, checked(delaySeconds), 0));
    }

    /** Runs a task at an interval, without drift. It runs at most once a frame, and what a long frame missed is dropped. */
    public Subscription every(double intervalSeconds, Runnable task) {
        if (checked(intervalSeconds) == 0) {
            throw new IllegalArgumentException(
                    "An interval cannot be 0 seconds. For every frame, use the engine's onFrame.");
        }
        return add(new Task(task, intervalSeconds, intervalSeconds));
    }

    public Cooldown cooldown(double lengthSeconds) {
        return new Cooldown(checked(lengthSeconds));
    }

    void advance(double elapsedSeconds) {
        seconds += elapsedSeconds;
        long firstNew = scheduled;
        for (Task task = tasks.peek();
                task != null && isDue(task.dueAt) && task.order < firstNew;
                task = tasks.peek()) {
            tasks.remove();
            if (task.intervalSeconds > 0) {
                double late = Math.max(0, seconds + TOLERANCE_SECONDS - task.dueAt);
                double next = task.dueAt + (late - late % task.intervalSeconds) + task.intervalSeconds;
                task.dueAt = Math.max(next, Math.nextUp(seconds + TOLERANCE_SECONDS));
                tasks.add(task);
            }
            task.action.run();
        }
    }

    private boolean isDue(double time) {
        return time <= seconds + TOLERANCE_SECONDS;
    }

    private Task add(Task task) {
        checkThread.run();
        tasks.add(task);
        return task;
    }

    private static double checked(double time) {
        if (!(time >= 0 && Double.isFinite(time))) {
            throw new IllegalArgumentException("A time must be finite and not negative, not " + time + " seconds");
        }
        return time;
    }
}
