package dev.colonnade.engine;

import dev.colonnade.simulation.Simulation;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;

/** Runs an engine's steps, and calls the game back after them and after each frame. It makes no garbage. */
final class Stepper {
    final Callbacks<LongConsumer> afterStep;
    final Callbacks<DoubleConsumer> inGameTime;
    final Callbacks<DoubleConsumer> inRealTime;

    private final Runnable stepEnded = this::stepEnded;
    private final Consumer<LongConsumer> tellStep = this::tellStep;
    private final Consumer<DoubleConsumer> tellFrame = this::tellFrame;
    private boolean stepping;
    private long stepStartNanos;
    private long stepNanos;
    private double toldSeconds;

    Stepper(Runnable checkThread) {
        afterStep = new Callbacks<>(checkThread);
        inGameTime = new Callbacks<>(checkThread);
        inRealTime = new Callbacks<>(checkThread);
    }

    /** Whether steps are running, or their events and callbacks. */
    boolean isStepping() {
        return stepping;
    }

    void advance(Simulation simulation, double gameSeconds) {
        boolean outer = begin();
        try {
            simulation.advance(gameSeconds, stepEnded);
        } finally {
            stepping = outer;
        }
    }

    void step(Simulation simulation) {
        boolean outer = begin();
        try {
            simulation.step();
            stepEnded();
        } finally {
            stepping = outer;
        }
    }

    void tell(Callbacks<DoubleConsumer> callbacks, double seconds) {
        toldSeconds = seconds;
        callbacks.forEach(tellFrame);
    }

    /** Returns whether it was stepping already. */
    private boolean begin() {
        boolean outer = stepping;
        stepping = true;
        stepStartNanos = System.nanoTime();
        return outer;
    }

    private void stepEnded() {
        stepNanos = System.nanoTime() - stepStartNanos;
        afterStep.forEach(tellStep);
        stepStartNanos = System.nanoTime();
    }

    private void tellStep(LongConsumer callback) {
        callback.accept(stepNanos);
    }

    private void tellFrame(DoubleConsumer callback) {
        callback.accept(toldSeconds);
    }
}
