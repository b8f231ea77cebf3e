package dev.colonnade.engine;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.asset.internal.FileChanges;
import dev.colonnade.audio.AudioHost;
import dev.colonnade.console.internal.CommandConsole;
import dev.colonnade.figures.internal.FigureOverlay;
import dev.colonnade.input.InputRouter;
import dev.colonnade.level.internal.LevelDirector;
import dev.colonnade.observe.internal.ObserverHub;
import dev.colonnade.overlay.internal.Painters;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.save.internal.GameSaver;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the parts of an engine, joins them, and closes them in the right order. */
final class EngineParts {
    final EventBus bus = new EventBus();
    final Lifecycle lifecycle = new Lifecycle(bus);
    final InputRouter input = new InputRouter(bus);
    final GameTimer timer = new GameTimer(lifecycle::checkThread);
    final Stepper stepper = new Stepper(lifecycle::checkThread);
    final Tasks tasks = new Tasks();
    final ObserverHub observers = new ObserverHub(bus, this::simulation);
    final Painters overlay = new Painters();
    final FileChanges fileChanges = new FileChanges();
    final EngineSetup setup;
    final AssetManager assets;
    final FigureOverlay figures;
    final Presentation presentation;
    final @Nullable AudioHost audio;
    final Simulations simulations;
    final LevelDirector levels;
    final GameSaver saves;

    EngineParts(EngineSetup setup, @Nullable FrameRenderer renderer) {
        this.setup = setup;
        AssetRoots roots = setup.watchesFiles() ? setup.roots().observedBy(fileChanges::watch) : setup.roots();
        assets = new AssetManager(roots, bus, tasks);
        figures = new FigureOverlay(overlay, renderer, this::simulation, stepper.afterStep::add);
        presentation = new Presentation(renderer, bus, figures.filter(input.devices()), overlay);
        audio = setup.audio().channels().isEmpty()
                ? null
                : new AudioHost(setup.audio(), assets, setup.userFolder().resolve("volumes.json"));
        try {
            simulations = new Simulations(
                    setup.game(), setup.equipment(), audio, bus, assets, input, presentation, lifecycle::checkThread);
        } catch (RuntimeException | Error e) {
            closeAudio();
            throw e;
        }
        levels = new LevelDirector(new EngineLevelHost(this));
        saves = new GameSaver(
                levels,
                simulations::idle,
                setup.migrations(),
                () -> setup.userFolder().resolve("saves"));
    }

    Simulation simulation() {
        return simulations.bound();
    }

    /** Runs the teardown hooks, and closes the console that works on the parts, and then those. */
    void close(CommandConsole console) {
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

    private void closeAudio() {
        if (audio != null) {
            audio.close();
        }
    }
}
