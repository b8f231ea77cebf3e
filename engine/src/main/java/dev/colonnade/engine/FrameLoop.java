package dev.colonnade.engine;

import dev.colonnade.console.internal.ConsoleTarget;
import dev.colonnade.figures.Figures;
import dev.colonnade.render.internal.PolledWindow;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import org.jspecify.annotations.Nullable;

/** Runs an engine's frames, and keeps the pause, the time scale and the wish to stop. It makes no garbage. */
final class FrameLoop implements ConsoleTarget {
    private final EngineParts parts;
    private final Lifecycle lifecycle;
    private double timeScale = 1;
    private double frameCap;
    private float interpolation = 1;
    private boolean inFrame;
    private @Nullable Runnable closing;
    private volatile boolean quitRequested;

    FrameLoop(EngineParts parts) {
        this.parts = parts;
        lifecycle = parts.lifecycle;
    }

    static double checkedFrameCap(double framesPerSecond) {
        return notNegative(framesPerSecond, "The frame cap");
    }

    @Override
    public Simulation simulation() {
        return parts.simulation();
    }

    @Override
    public EventBus bus() {
        return parts.bus;
    }

    @Override
    public Figures figures() {
        return parts.figures;
    }

    @Override
    public void execute(Runnable task) {
        parts.tasks.execute(task);
    }

    @Override
    public void pause() {
        lifecycle.checkOpen();
        if (parts.simulations.setPaused(true)) {
            bus().emitter(GamePausedEmitter.class).emit();
        }
    }

    @Override
    public void resume() {
        lifecycle.checkOpen();
        if (parts.simulations.setPaused(false)) {
            bus().emitter(GameResumedEmitter.class).emit();
        }
    }

    @Override
    public void setTimeScale(double scale) {
        lifecycle.checkOpen();
        timeScale = notNegative(scale, "The time scale");
    }

    @Override
    public void step() {
        lifecycle.checkOpen();
        parts.stepper.step(simulation());
    }

    @Override
    public void quit() {
        quitRequested = true;
    }

    boolean isQuitRequested() {
        PolledWindow window = parts.presentation.window();
        return quitRequested || (window != null && window.closeRequested());
    }

    double timeScale() {
        return timeScale;
    }

    double frameCap() {
        return frameCap;
    }

    void setFrameCap(double framesPerSecond) {
        lifecycle.checkOpen();
        frameCap = checkedFrameCap(framesPerSecond);
    }

    float interpolation() {
        return interpolation;
    }

    void run() {
        lifecycle.start();
        FramePacer pacer = new FramePacer();
        while (!lifecycle.isStopping()
                && !isQuitRequested()
                && !Thread.currentThread().isInterrupted()) {
            boolean keepsStep = frameCap == 0 && parts.presentation.window() == null;
            frame(pacer.awaitFrame(keepsStep ? 1 / simulation().stepSeconds() : frameCap));
        }
    }

    void frame(double elapsedSeconds) {
        runFrame(notNegative(elapsedSeconds, "A frame's time"), false, true);
    }

    void fixedFrame(boolean drawn) {
        runFrame(0, true, drawn);
    }

    /** Ends the frames, and runs {@code close} now or, from inside a frame, when that ends. */
    void stop(Runnable close) {
        lifecycle.checkThread();
        quitRequested = true;
        if (inFrame) {
            closing = close;
        } else {
            close.run();
        }
    }

    /** A fixed frame is as long as the step of the level that it finds, whatever {@code elapsedSeconds} is. */
    private void runFrame(double elapsedSeconds, boolean fixed, boolean drawn) {
        lifecycle.checkOpen();
        if (inFrame || lifecycle.isStopping()) {
            throw new IllegalStateException("A frame cannot be run from inside another, or while the engine closes.");
        }
        inFrame = true;
        try {
            lifecycle.start();
            takeInput(fixed);
            double seconds = fixed ? simulation().stepSeconds() : elapsedSeconds;
            advance(seconds, fixed);
            present(seconds, fixed, drawn);
        } finally {
            inFrame = false;
            if (closing != null) {
                closing.run();
            }
        }
    }

    private void takeInput(boolean waitsForLevels) {
        parts.presentation.poll();
        parts.tasks.run();
        parts.observers.subscribe();
        if (waitsForLevels) {
            parts.levels.awaitAll();
        } else {
            parts.levels.update();
        }
        parts.input.route();
    }

    private void advance(double seconds, boolean fixed) {
        Stepper stepper = parts.stepper;
        double gameSeconds = Math.min(seconds * timeScale, Double.MAX_VALUE);
        stepper.advance(simulation(), gameSeconds);
        boolean paused = parts.simulations.isPaused();
        interpolation = fixed || paused ? 1 : simulation().interpolation();
        if (!paused) {
            parts.timer.advance(gameSeconds);
            stepper.tell(stepper.inGameTime, gameSeconds);
        }
        stepper.tell(stepper.inRealTime, seconds);
        if (fixed) {
            parts.levels.awaitAll();
        }
    }

    private void present(double seconds, boolean fixed, boolean drawn) {
        Presentation view = parts.presentation;
        SceneContents.of(simulation()).moveCamera(parts.input.state(), view.width(), view.height(), seconds);
        parts.observers.update();
        if (parts.audio != null) {
            parts.audio.frame(simulation(), interpolation, seconds, fixed);
        }
        if (drawn || isQuitRequested()) {
            view.draw(simulation(), interpolation, fixed);
        }
    }

    private static double notNegative(double value, String subject) {
        if (!(value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(subject + " must be a finite number of zero or more, not " + value);
        }
        return value;
    }
}
