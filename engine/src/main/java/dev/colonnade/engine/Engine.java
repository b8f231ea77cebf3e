package dev.colonnade.engine;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.audio.AudioHost;
import dev.colonnade.audio.AudioManager;
import dev.colonnade.audio.AudioOptions;
import dev.colonnade.console.ConsoleTarget;
import dev.colonnade.console.DebugConsole;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.figures.Figures;
import dev.colonnade.files.UserFolder;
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
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spatial.Viewport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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
public final class Engine implements ConsoleTarget, AutoCloseable {
    private final EventBus bus = new EventBus();
    private final Lifecycle lifecycle = new Lifecycle(bus);
    private final InputRouter input = new InputRouter(bus);
    private final GameTimer timer = new GameTimer(lifecycle::checkThread);
    private final Stepper stepper = new Stepper(lifecycle::checkThread);
    private final Tasks tasks = new Tasks();
    private final Observers observers = new Observers(bus, this::simulation);
    private final DebugConsole console = new DebugConsole(this);
    private final Overlay overlay = new Overlay();
    private final Figures figures;
    private final AssetManager assets;
    private final Presentation presentation;
    private final @Nullable AudioHost audio;
    private final Simulations simulations;
    private final LevelManager levels;
    private final SaveManager saves;
    private final Supplier<Path> userFolder;

    private double timeScale = 1;
    private double frameCap;

    private float interpolation = 1;
    private boolean inFrame;

    private boolean closesAfterFrame;
    private volatile boolean quitRequested;

    Engine(
            SimulationBuilder first,
            AssetRoots assets,
            @Nullable Renderer renderer,
            @Nullable Path folder,
            Migrations migrations,
            Equipment equipment,
            AudioOptions sound) {
        this.assets = new AssetManager(assets, bus, tasks);
        figures = new Figures(overlay, renderer, this::simulation, this::onStep);
        presentation = new Presentation(renderer, bus, figures.filter(input.devices()), overlay);
        String name = first.name();
        userFolder = () -> folder == null ? UserFolder.of(name) : folder;
        audio = sound.channels().isEmpty()
                ? null
                : new AudioHost(sound, this.assets, userFolder().resolve("volumes.json"));
        try {
            simulations = new Simulations(
                    first, equipment, audio, bus, this.assets, input, presentation, lifecycle::checkThread);
        } catch (RuntimeException | Error e) {
            closeAudio();
            throw e;
        }
        levels = new LevelManager(
                new EngineLevelHost(first.copy(), bus, this.assets, simulations, stepper, tasks, lifecycle));

        saves = new SaveManager(
                levels, simulations::idle, migrations, () -> userFolder().resolve("saves"));
    }

    /** Starts describing an engine whose idle simulation, and that of each level, is built from this. */
    public static EngineBuilder builder(SimulationBuilder simulation) {
        return new EngineBuilder(simulation);
    }

    // Parts

    /** The one bus, to which the bound simulation is attached. */
    @Override
    public EventBus bus() {
        return bus;
    }

    /** The bound simulation: the current level's, or else the idle one. Ask again after a change of either. */
    @Override
    public Simulation simulation() {
        return simulations.bound();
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
        return levels;
    }

    public SaveManager saves() {
        return saves;
    }

    /** Where the player's saves and settings go. It is made when something is first written there. */
    public Path userFolder() {
        return userFolder.get();
    }

    public InputRouter input() {
        return input;
    }

    public GameTimer timer() {
        return timer;
    }

    public Observers observers() {
        return observers;
    }

    public DebugConsole console() {
        return console;
    }

    /** What is painted over each frame that is drawn. It outlasts levels. */
    public Overlay overlay() {
        return overlay;
    }

    @Override
    public Figures figures() {
        return figures;
    }

    public AssetManager assets() {
        return assets;
    }

    /** Empty unless the game has named its {@linkplain EngineBuilder#audioChannels channels}. */
    public Optional<AudioManager> audio() {
        return Optional.ofNullable(audio).map(AudioHost::manager);
    }

    public Optional<Renderer> renderer() {
        return presentation.renderer();
    }

    public Optional<Window> window() {
        return Optional.ofNullable(presentation.window());
    }

    /** The scene's {@linkplain Scene#camera camera}, measured as entities are, and the size of the view, in the mouse's coordinates. It is a copy. */
    public Viewport viewport() {
        Camera local = simulation().service(WorldTransforms.class).origin().local(scene().camera());
        return new Viewport(local, presentation.width(), presentation.height());
    }

    /**
     * Tells an engine that draws nothing the size of the host's view, in the mouse's coordinates, for the {@link #viewport} and
     * camera rigs. A change emits {@code window:resized}. A size with no area, as of a minimised window, is ignored.
     *
     * @throws IllegalStateException if the engine has a renderer
     */
    public void setViewSize(int width, int height) {
        lifecycle.checkOpen();
        presentation.setHostSize(width, height);
    }

    // Simulations

    /** Builds a simulation for this engine, with a new scene. It is not bound, and the caller owns it until it is. */
    public Simulation build(SimulationBuilder description) {
        lifecycle.checkOpen();
        return simulations.equip(description).build();
    }

    /**
     * Replaces the idle simulation, and runs and draws that from now on. It must come from {@link #build}, or from the
     * {@link Simulation#buildFromSnapshot} of one that did, in which case it shares that one's scene.
     *
     * @return the simulation that was bound, detached and still open, which the caller now owns
     * @throws IllegalStateException if a level is current
     */
    public Simulation bind(Simulation next) {
        lifecycle.checkOpen();
        return simulations.replaceIdle(next);
    }

    /** Builds a simulation, binds it, closes the one that was bound, and returns the new one. A failure changes nothing. */
    public Simulation rebuild(SimulationBuilder description) {
        Simulation next = build(description);
        Simulation former;
        try {
            former = bind(next);
        } catch (RuntimeException e) {
            next.close();
            throw e;
        }
        former.close();
        return next;
    }

    // Hooks. Closing what each returns removes that hook.

    /** Adds a hook that runs when the engine starts, before {@code game:started}. */
    public Subscription onBeforeStart(Runnable hook) {
        lifecycle.checkNotStarted("onBeforeStart");
        return lifecycle.beforeStart.add(hook);
    }

    /** Adds a hook that runs when the engine has started, before its first frame. */
    public Subscription onStart(Runnable hook) {
        lifecycle.checkNotStarted("onStart");
        return lifecycle.afterStart.add(hook);
    }

    /** Adds a hook that runs first when the engine closes, while all its parts still work. */
    public Subscription onTeardown(Runnable hook) {
        lifecycle.checkOpen();
        return lifecycle.teardown.add(hook);
    }

    /** Adds a callback for after each frame's steps, with the frame's seconds of game time. It is not called while paused. */
    public Subscription onFrame(DoubleConsumer callback) {
        return stepper.inGameTime.add(callback);
    }

    /** Like {@link #onFrame}, but with real seconds and also while paused, as a menu needs. These come after those. */
    public Subscription onEveryFrame(DoubleConsumer callback) {
        return stepper.inRealTime.add(callback);
    }

    /** Adds a callback for after each step, with the nanoseconds that it took. It cannot close the bound simulation. */
    public Subscription onStep(LongConsumer callback) {
        return stepper.afterStep.add(callback);
    }

    /** Adds a callback for whenever another simulation has been bound, as by a change of level, before that one steps. */
    public Subscription onBind(Consumer<Simulation> callback) {
        return simulations.afterBind.add(callback);
    }

    /** Runs a task on the engine's thread at the start of the next frame, paused or not. Any thread may call this. */
    @Override
    public void execute(Runnable task) {
        tasks.execute(task);
    }

    // Time

    /** Runs the start hooks and emits {@code game:started}, unless that has been done. The first frame does it otherwise. */
    public void start() {
        lifecycle.start();
    }

    /** Stops the steps, the timer and {@link #onFrame}, and emits {@code game:paused}. Input and drawing go on. */
    @Override
    public void pause() {
        if (setPaused(true)) {
            bus.emitter(GamePausedEmitter.class).emit();
        }
    }

    /** Ends a pause, and emits {@code game:resumed}. */
    @Override
    public void resume() {
        if (setPaused(false)) {
            bus.emitter(GameResumedEmitter.class).emit();
        }
    }

    public boolean isPaused() {
        return simulations.isPaused();
    }

    public double timeScale() {
        return timeScale;
    }

    /**
     * Multiplies the time that frames hand to the simulation, the timer and {@link #onFrame}. Steps keep their length and
     * come more or less often, within the simulation's catch-up cap.
     */
    @Override
    public void setTimeScale(double scale) {
        lifecycle.checkOpen();
        timeScale = notNegative(scale, "The time scale");
    }

    /** Sets the most frames a second that {@link #run} runs. Zero, the default, leaves that to vsync, or to the step. */
    public void setFrameCap(double framesPerSecond) {
        lifecycle.checkOpen();
        frameCap = checkedFrameCap(framesPerSecond);
    }

    /** Where this frame draws entities, between the step before the latest (0) and the latest (1). */
    public float interpolation() {
        return interpolation;
    }

    // Frames

    /**
     * Runs frames in real time until the window is closed, {@link #quit} is called, or the thread is interrupted. With no
     * window and no frame cap, there is one for each step.
     */
    public void run() {
        start();
        FramePacer pacer = new FramePacer();
        while (!lifecycle.isStopping()
                && !isQuitRequested()
                && !Thread.currentThread().isInterrupted()) {
            boolean keepsStep = frameCap == 0 && presentation.window() == null;
            frame(pacer.awaitFrame(keepsStep ? 1 / simulation().stepSeconds() : frameCap));
        }
    }

    /** Runs one frame that covers this much real time: as many steps as are due, and a picture between the last two. */
    public void frame(double elapsedSeconds) {
        runFrame(notNegative(elapsedSeconds, "A frame's time"), false, true);
    }

    /**
     * Runs one frame as long as a step, and draws the latest state. It waits for meshes, and for the levels that were asked for
     * before it or in it, so runs of these repeat.
     */
    public void fixedFrame() {
        runFrame(0, true, true);
    }

    /** Runs a {@link #fixedFrame} that is drawn only if the game has asked to {@link #quit}, as for winding a game forward. */
    public void undrawnFrame() {
        runFrame(0, true, false);
    }

    /** Runs one step and the {@link #onStep} callbacks now, paused or not, as for looking at a game step by step. */
    @Override
    public void step() {
        lifecycle.checkOpen();
        stepper.step(simulation());
    }

    /** Makes {@link #run} return after this frame. Any thread may call this. */
    @Override
    public void quit() {
        quitRequested = true;
    }

    /** Whether {@link #quit} has been called, or the user has asked to close the window. */
    public boolean isQuitRequested() {
        Window window = presentation.window();
        return quitRequested || (window != null && window.closeRequested());
    }

    /**
     * Stops for good. It ends the frames, emits {@code game:stopped}, runs the teardown hooks, and closes the console, the
     * observers, the saves, the levels, the input, the idle simulation and the renderer. One failure does not stop the rest: the
     * first is thrown at the end. Safe to call twice; from inside a frame, it takes effect when that frame ends.
     */
    @Override
    public void close() {
        lifecycle.checkThread();
        quitRequested = true;
        closesAfterFrame = inFrame;
        if (!inFrame) {
            lifecycle.stop(List.of(
                    console::close,
                    () -> figures.setShown(false),
                    observers::close,
                    saves::close,
                    levels::close,
                    simulations::close,
                    this::closeAudio,
                    presentation::close));
        }
    }

    void watchFiles() {
        HotReload.start(this, simulations::idle, audio);
    }

    static double checkedFrameCap(double framesPerSecond) {
        return notNegative(framesPerSecond, "The frame cap");
    }

    /** A fixed frame is as long as the step of the level that it finds, whatever {@code elapsedSeconds} is. */
    private void runFrame(double elapsedSeconds, boolean fixed, boolean drawn) {
        lifecycle.checkOpen();
        if (inFrame || lifecycle.isStopping()) {
            throw new IllegalStateException("A frame cannot be run from inside another, or while the engine closes.");
        }
        inFrame = true;
        try {
            start();
            takeInput(fixed);
            double seconds = fixed ? simulation().stepSeconds() : elapsedSeconds;
            advance(seconds, fixed);
            if (fixed) {
                levels.awaitAll();
            }
            scene().moveCamera(input.state(), presentation.width(), presentation.height(), seconds);
            observers.update();
            if (audio != null) {
                audio.frame(simulation(), interpolation, seconds, fixed);
            }
            if (drawn || isQuitRequested()) {
                presentation.draw(simulation(), interpolation, fixed);
            }
        } finally {
            inFrame = false;
            if (closesAfterFrame) {
                close();
            }
        }
    }

    private void takeInput(boolean waitsForLevels) {
        presentation.poll();
        tasks.run();
        observers.subscribe();
        if (waitsForLevels) {
            levels.awaitAll();
        } else {
            levels.update();
        }
        input.route();
    }

    private void advance(double seconds, boolean fixed) {
        double gameSeconds = Math.min(seconds * timeScale, Double.MAX_VALUE);
        stepper.advance(simulation(), gameSeconds);
        interpolation = fixed || isPaused() ? 1 : simulation().interpolation();
        if (!isPaused()) {
            timer.advance(gameSeconds);
            stepper.tell(stepper.inGameTime, gameSeconds);
        }
        stepper.tell(stepper.inRealTime, seconds);
    }

    /** Returns whether that is a change. */
    private void closeAudio() {
        if (audio != null) {
            audio.close();
        }
    }

    private boolean setPaused(boolean value) {
        lifecycle.checkOpen();
        return simulations.setPaused(value);
    }

    private static double notNegative(double value, String subject) {
        if (!(value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(subject + " must be a finite number of zero or more, not " + value);
        }
        return value;
    }
}
