package dev.colonnade.engine;

import dev.colonnade.render.RenderBackend;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.RenderOptions;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Window;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneFrames;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs frames: it polls the window, advances the simulation in fixed steps, and draws the scene between the last two.
 * It owns the simulation and the renderer, and belongs to the thread that opened it.
 */
public final class Engine implements AutoCloseable {
    private record Drawing(Renderer renderer, SceneFrames frames) {}

    private final Simulation simulation;
    private final Scene scene = new Scene();
    private final @Nullable Drawing drawing;
    private final @Nullable Window window;
    private final Runnable afterStep = this::stepEnded;
    private LongConsumer stepListener = _ -> {};
    private long stepStartNanos;

    private Engine(Simulation simulation, @Nullable Renderer renderer) {
        this.simulation = simulation;
        drawing = renderer == null ? null : new Drawing(renderer, new SceneFrames(scene, simulation));
        window = renderer == null ? null : renderer.window().orElse(null);
    }

    /**
     * Opens an engine that draws with the renderer on the class path. A window needs the main thread.
     *
     * @throws RenderException if there is no renderer, or it cannot start
     */
    public static Engine open(SimulationBuilder simulation, RenderOptions options) {
        RenderBackend backend = ServiceLoader.load(RenderBackend.class)
                .findFirst()
                .orElseThrow(() -> new RenderException(
                        "There is no renderer on the class path. Add the dependency colonnade-render-vulkan."));
        return open(simulation, backend.open(options));
    }

    /** Opens an engine that draws with this renderer, and closes it: at once, if the simulation cannot be built. */
    public static Engine open(SimulationBuilder simulation, Renderer renderer) {
        try {
            return new Engine(SceneFrames.withTransforms(simulation).build(), renderer);
        } catch (RuntimeException e) {
            renderer.close();
            throw e;
        }
    }

    /** Opens an engine that only simulates. It reaches the same states as one that draws. */
    public static Engine withoutRendering(SimulationBuilder simulation) {
        return new Engine(simulation.build(), null);
    }

    public Simulation simulation() {
        return simulation;
    }

    public Scene scene() {
        return scene;
    }

    public Optional<Renderer> renderer() {
        return Optional.ofNullable(drawing).map(Drawing::renderer);
    }

    /** Sets who is told, after each step, how many nanoseconds it took. */
    public void setStepListener(LongConsumer listener) {
        stepListener = listener;
    }

    /** Runs frames in real time until the window is closed. */
    public void run() {
        if (window == null) {
            throw new IllegalStateException("There is no window whose closing would end the run. Call frame instead.");
        }
        long last = System.nanoTime();
        while (!closeRequested()) {
            long now = System.nanoTime();
            frame((now - last) * 1e-9);
            last = now;
        }
    }

    /** Runs one frame that covers this much time: as many steps as are due, and a picture between the last two. */
    public void frame(double elapsedSeconds) {
        beginFrame();
        simulation.advance(elapsedSeconds, afterStep);
        draw(simulation.interpolation());
    }

    /** Runs one frame of exactly one step, and draws the state that it reached. Runs of these frames repeat. */
    public void fixedFrame() {
        beginFrame();
        simulation.step();
        stepEnded();
        draw(1);
    }

    /** Whether there is a window and the user has asked to close it. */
    public boolean closeRequested() {
        return window != null && window.closeRequested();
    }

    /** Closes the renderer and the simulation. Safe to call twice. */
    @Override
    public void close() {
        try (simulation) {
            if (drawing != null) {
                drawing.renderer().close();
            }
        }
    }

    private void beginFrame() {
        if (window != null) {
            window.poll();
        }
        stepStartNanos = System.nanoTime();
    }

    private void stepEnded() {
        stepListener.accept(System.nanoTime() - stepStartNanos);
        stepStartNanos = System.nanoTime();
    }

    private void draw(float interpolation) {
        if (drawing != null) {
            drawing.renderer().render(drawing.frames().frame(interpolation));
        }
    }
}
