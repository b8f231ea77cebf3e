package dev.colonnade.engine;

import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.audio.AudioHost;
import dev.colonnade.audio.AudioManager;
import dev.colonnade.console.DebugConsole;
import dev.colonnade.console.internal.CommandConsole;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.figures.Figures;
import dev.colonnade.input.InputRouter;
import dev.colonnade.level.LevelManager;
import dev.colonnade.observe.Observers;
import dev.colonnade.overlay.Overlay;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Window;
import dev.colonnade.save.SaveManager;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.Pool;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spatial.Viewport;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;

/**
 * Runs a game frame by frame: it routes the input, advances the bound simulation in fixed steps, calls the game back, and
 * draws between the last two steps. It belongs to the thread that opened it; other threads use {@link #execute},
 * {@link #quit} and {@link #observers}.
 *
 * {@snippet :
 * try (Engine engine = Engine.builder(simulation).title("Arena").open()) {
 *     engine.simulation().spawn(Hero.class);
 *     engine.run();
 * }
 * }
 */
public final class Engine implements Executor, AutoCloseable {
    private final EngineParts parts;
    private final FrameLoop loop;
    private final CommandConsole console;

    Engine(EngineParts parts) {
        this.parts = parts;
        loop = new FrameLoop(parts);
        console = new CommandConsole(loop);
        if (parts.setup.watchesFiles()) {
            HotReload.start(parts);
        }
    }

    /** Starts describing an engine whose idle simulation, and that of each level, is built from this. */
    public static EngineBuilder builder(SimulationBuilder simulation) {
        return new EngineBuilder(simulation);
    }

    // Parts

    /** The one bus, to which the bound simulation is attached. */
    public EventBus bus() {
        return parts.bus;
    }

    /** The bound simulation: the current level's, or else the idle one. Ask again after a change of either. */
    public Simulation simulation() {
        return parts.simulations.bound();
    }

    /** The bound simulation's scene. */
    public Scene scene() {
        return Scene.of(simulation());
    }

    /** The bound simulation's pool. */
    public Pool pool() {
        return simulation().service(EntityMeshes.class).pool();
    }

    public LevelManager levels() {
        return parts.levels;
    }

    public SaveManager saves() {
        return parts.saves;
    }

    /** Where the player's saves and settings go. It is made when something is first written there. */
    public Path userFolder() {
        return parts.setup.userFolder();
    }

    public InputRouter input() {
        return parts.input;
    }

    public GameTimer timer() {
        return parts.timer;
    }

    public Observers observers() {
        return parts.observers;
    }

    public DebugConsole console() {
        return console;
    }

    /** What is painted over each frame that is drawn. It outlasts levels. */
    public Overlay overlay() {
        return parts.overlay;
    }

    public Figures figures() {
        return parts.figures;
    }

    public AssetManager assets() {
        return parts.assets;
    }

    /** Empty unless the game has named its {@linkplain EngineBuilder#audioChannels channels}. */
    public Optional<AudioManager> audio() {
        return Optional.ofNullable(parts.audio).map(AudioHost::manager);
    }

    public Optional<Renderer> renderer() {
        return parts.presentation.renderer();
    }

    public Optional<Window> window() {
        return Optional.ofNullable(parts.presentation.window());
    }

    /** The scene's {@linkplain Scene#camera camera}, measured as entities are, and the size of the view, in the mouse's coordinates. It is a copy. */
    public Viewport viewport() {
        Camera local = simulation().service(WorldTransforms.class).origin().local(scene().camera());
        return new Viewport(local, parts.presentation.width(), parts.presentation.height());
    }

    /**
     * Tells an engine that draws nothing the size of the host's view, in the mouse's coordinates, for the {@link #viewport} and
     * camera rigs. A change emits {@code window:resized}. A size with no area, as of a minimised window, is ignored.
     *
     * @throws IllegalStateException if the engine has a renderer
     */
    public void setViewSize(int width, int height) {
        parts.lifecycle.checkOpen();
        parts.presentation.setHostSize(width, height);
    }

    // Simulations

    /** Builds a simulation for this engine, with a new scene. It is not bound, and the caller owns it until it is. */
    public Simulation build(SimulationBuilder description) {
        parts.lifecycle.checkOpen();
        return parts.simulations.equip(description).build();
    }

    /**
     * Replaces the idle simulation, and runs and draws that from now on. It must come from {@link #build}, or from the
     * {@link Simulation#buildFromSnapshot} of one that did, in which case it shares that one's scene.
     *
     * @return the simulation that was bound, detached and still open, which the caller now owns
     * @throws IllegalStateException if a level is current
     */
    public Simulation bind(Simulation next) {
        parts.lifecycle.checkOpen();
        return parts.simulations.replaceIdle(next);
    }

    /** Builds a simulation, binds it, closes the one that was bound, and returns the new one. A failure changes nothing. */
    public Simulation rebuild(SimulationBuilder description) {
        parts.lifecycle.checkOpen();
        return parts.simulations.rebuildIdle(description);
    }

    // Hooks. Closing what each returns removes that hook.

    /** Adds a hook that runs when the engine starts, before {@code game:started}. */
    public Subscription onBeforeStart(Runnable hook) {
        parts.lifecycle.checkNotStarted("onBeforeStart");
        return parts.lifecycle.beforeStart.add(hook);
    }

    /** Adds a hook that runs when the engine has started, before its first frame. */
    public Subscription onStart(Runnable hook) {
        parts.lifecycle.checkNotStarted("onStart");
        return parts.lifecycle.afterStart.add(hook);
    }

    /** Adds a hook that runs first when the engine closes, while all its parts still work. */
    public Subscription onTeardown(Runnable hook) {
        parts.lifecycle.checkOpen();
        return parts.lifecycle.teardown.add(hook);
    }

    /** Adds a callback for after each frame's steps, with the frame's seconds of game time. It is not called while paused. */
    public Subscription onFrame(DoubleConsumer callback) {
        return parts.stepper.inGameTime.add(callback);
    }

    /** Like {@link #onFrame}, but with real seconds and also while paused, as a menu needs. These come after those. */
    public Subscription onEveryFrame(DoubleConsumer callback) {
        return parts.stepper.inRealTime.add(callback);
    }

    /** Adds a callback for after each step, with the nanoseconds that it took. It cannot close the bound simulation. */
    public Subscription onStep(LongConsumer callback) {
        return parts.stepper.afterStep.add(callback);
    }

    /** Adds a callback for whenever another simulation has been bound, as by a change of level, before that one steps. */
    public Subscription onBind(Consumer<Simulation> callback) {
        return parts.simulations.afterBind.add(callback);
    }

    /** Runs a task on the engine's thread at the start of the next frame, paused or not. Any thread may call this. */
    @Override
    public void execute(Runnable task) {
        parts.tasks.execute(task);
    }

    // Time

    /** Runs the start hooks and emits {@code game:started}, unless that has been done. The first frame does it otherwise. */
    public void start() {
        parts.lifecycle.start();
    }

    /** Stops the steps, the timer and {@link #onFrame}, and emits {@code game:paused}. Input and drawing go on. */
    public void pause() {
        loop.pause();
    }

    /** Ends a pause, and emits {@code game:resumed}. */
    public void resume() {
        loop.resume();
    }

    public boolean isPaused() {
        return parts.simulations.isPaused();
    }

    /**
     * Whether a replay is open. The game should then not act on what happens, as by awarding something, and its transitions,
     * saves and loads are cancelled.
     */
    public boolean isPlayingReplay() {
        return parts.levels.isHeld();
    }

    public double timeScale() {
        return loop.timeScale();
    }

    /**
     * Multiplies the time that frames hand to the simulation, the timer and {@link #onFrame}. Steps keep their length and
     * come more or less often, within the simulation's catch-up cap.
     */
    public void setTimeScale(double scale) {
        loop.setTimeScale(scale);
    }

    public double frameCap() {
        return loop.frameCap();
    }

    /** Sets the most frames a second that {@link #run} runs. Zero, the default, leaves that to vsync, or to the step. */
    public void setFrameCap(double framesPerSecond) {
        loop.setFrameCap(framesPerSecond);
    }

    /** Where this frame draws entities, between the step before the latest (0) and the latest (1). */
    public float interpolation() {
        return loop.interpolation();
    }

    // Frames

    /**
     * Runs frames in real time until the window is closed, {@link #quit} is called, or the thread is interrupted. With no
     * window and no frame cap, there is one for each step.
     */
    public void run() {
        loop.run();
    }

    /** Runs one frame that covers this much real time: as many steps as are due, and a picture between the last two. */
    public void frame(double elapsedSeconds) {
        loop.frame(elapsedSeconds);
    }

    /**
     * Runs one frame as long as a step, and draws the latest state. It waits for meshes, and for the levels that were asked for
     * before it or in it, so runs of these repeat.
     */
    public void fixedFrame() {
        loop.fixedFrame(true);
    }

    /** Runs a {@link #fixedFrame} that is drawn only if the game has asked to {@link #quit}, as for winding a game forward. */
    public void undrawnFrame() {
        loop.fixedFrame(false);
    }

    /** Runs one step and the {@link #onStep} callbacks now, paused or not, as for looking at a game step by step. */
    public void step() {
        loop.step();
    }

    /** Makes {@link #run} return after this frame. Any thread may call this. */
    public void quit() {
        loop.quit();
    }

    /** Whether {@link #quit} has been called, or the user has asked to close the window. */
    public boolean isQuitRequested() {
        return loop.isQuitRequested();
    }

    /**
     * Stops for good. It ends the frames, emits {@code game:stopped}, runs the teardown hooks, and closes the console, the
     * observers, the saves, the levels, the input, the idle simulation and the renderer. One failure does not stop the rest: the
     * first is thrown at the end. Safe to call twice; from inside a frame, it takes effect when that frame ends.
     */
    @Override
    public void close() {
        loop.stop(() -> parts.close(console));
    }
}
