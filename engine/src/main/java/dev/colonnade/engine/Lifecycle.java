package dev.colonnade.engine;

import dev.colonnade.simulation.EventBus;
import java.util.List;

/** Takes an engine from new to started to stopped, once, with the hooks and events of each turn. */
final class Lifecycle {
    private enum Stage {
        NEW,
        STARTING,
        STARTED,
        STOPPING,
        STOPPED
    }

    final Callbacks<Runnable> beforeStart = new Callbacks<>(this::checkThread);
    final Callbacks<Runnable> afterStart = new Callbacks<>(this::checkThread);
    final Callbacks<Runnable> teardown = new Callbacks<>(this::checkThread);

    private final Thread owner = Thread.currentThread();
    private final EventBus bus;
    private Stage stage = Stage.NEW;

    Lifecycle(EventBus bus) {
        this.bus = bus;
    }

    /** If a hook before the start throws, the engine has not started. */
    void start() {
        checkOpen();
        if (stage != Stage.NEW) {
            return;
        }
        stage = Stage.STARTING;
        try {
            beforeStart.forEach(Runnable::run);
        } catch (RuntimeException | Error e) {
            stage = Stage.NEW;
            throw e;
        }
        stage = Stage.STARTED;
        bus.emitter(GameStartedEmitter.class).emit();
        afterStart.forEach(Runnable::run);
    }

    /** Runs the teardown hooks and then closes the parts in turn. Only the first call does anything. */
    void stop(List<Runnable> parts) {
        checkThread();
        if (stage == Stage.STOPPING || stage == Stage.STOPPED) {
            return;
        }
        boolean started = stage == Stage.STARTED;
        stage = Stage.STOPPING;
        Teardown steps = new Teardown();
        if (started) {
            steps.run(() -> {
                bus.emitter(GameStoppedEmitter.class).emit();
                bus.drain();
            });
        }
        teardown.forEach(steps::run);
        parts.forEach(steps::run);
        stage = Stage.STOPPED;
        steps.finish();
    }

    /** Throws if a hook would come too late to run. */
    void checkNotStarted(String hook) {
        checkOpen();
        if (stage != Stage.NEW && !(stage == Stage.STARTING && hook.equals("onStart"))) {
            throw new IllegalStateException("The engine has started, so an " + hook + " hook would never run.");
        }
    }

    boolean isStopping() {
        return stage == Stage.STOPPING || stage == Stage.STOPPED;
    }

    void checkOpen() {
        checkThread();
        if (stage == Stage.STOPPED) {
            throw new IllegalStateException("The engine is closed, and does not start again. Open another.");
        }
    }

    void checkThread() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException("The engine belongs to thread '%s', not '%s'. Pass it a task with execute."
                    .formatted(owner.getName(), Thread.currentThread().getName()));
        }
    }
}
