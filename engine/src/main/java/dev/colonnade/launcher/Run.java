package dev.colonnade.launcher;

import dev.colonnade.audio.AudioOutput;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.level.LevelProgressView;
import dev.colonnade.physics.debug.ColliderDebug;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.replay.Replay;
import dev.colonnade.simulation.EventBus;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** One run of a game, from its options to its report. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 110)
final class Run implements Runnable {
    private static final System.Logger LOG = System.getLogger(Run.class.getName());

    /** The length of a run that has neither a window to close nor {@code --frames}. */
    private static final int UNATTENDED_FRAMES = 60;

    /** Off screen, a game that plays itself is drawn once in so many frames. */
    private static final int DRAWING_INTERVAL = 60;

    private final String name;
    private final Game game;

    @Mixin
    private final LaunchOptions options = new LaunchOptions();

    @Mixin
    private final Persistence persistence = new Persistence();

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    Run(String name, Game game) {
        this.name = name;
        this.game = game;
    }

    @Override
    public void run() {
        options.noRender |= game instanceof ServerGame;
        try {
            options.check();
            persistence.check(options);
            if (game instanceof ServerGame host) {
                host.checkOptions(givenOptions());
            }
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
        // A long run must not end in finding that its results have nowhere to go.
        Optional.ofNullable(options.screenshot).ifPresent(Outputs::checkWritable);
        Optional.ofNullable(options.report).ifPresent(Outputs::checkWritable);
        Optional.ofNullable(options.audioOut).ifPresent(Outputs::checkWritable);
        persistence.checkWritable();
        try (Warnings warnings = new Warnings();
                SoundTrack track = options.audioOut == null ? null : new SoundTrack(options.audioOut);
                Engine engine = open(track)) {
            if (track != null && engine.audio().isEmpty()) {
                LOG.log(Level.WARNING, "The game has no audio channels, so " + options.audioOut + " will be silent.");
                engine.onEveryFrame(track::addSilence);
            }
            UnsafeHint.log(persistence.records());
            EventLog events = logEvents(engine.bus());
            engine.bus().on(LevelProgressView.class, Run::showProgress);
            engine.simulation().service(ColliderDebug.class).setShowingAll(options.showColliders);
            engine.figures().setShown(options.figures);
            game.start(engine);
            persistence.begin(engine);
            play(engine, warnings, events);
            if (track != null) {
                track.finish();
            }
        }
    }

    private Map<String, String> givenOptions() {
        return spec.commandLine().getParseResult().matchedOptionsSet().stream()
                .collect(Collectors.toMap(
                        option -> option.longestName(),
                        option -> option.originalStringValues().isEmpty()
                                ? ""
                                : option.originalStringValues().getLast()));
    }

    private static void showProgress(LevelProgressView load) {
        LOG.log(Level.INFO, "Loading %s: %3d%% %s".formatted(load.levelName(), load.progress(), load.message()));
    }

    private @Nullable EventLog logEvents(EventBus bus) {
        try {
            return options.events.isEmpty() ? null : new EventLog(bus, options.events);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), "--events: " + e.getMessage(), e);
        }
    }

    private Engine open(@Nullable SoundTrack track) {
        EngineBuilder engine =
                Engine.builder(options.applyTo(game.simulation())).title(name);
        game.configure(engine);
        options.applyTo(engine);
        return (track == null ? engine : engine.audioOutput(new AudioOutput.Capture(track::add))).open();
    }

    /** With no window to close, the end of the commands ends the game. */
    private void listen(Engine engine) {
        CompletableFuture<Void> ended = engine.console().listen(System.in);
        if (engine.window().isEmpty() && options.frames == null) {
            var _ = ended.whenComplete((_, _) -> engine.quit());
        }
    }

    private void play(Engine engine, Warnings warnings, @Nullable EventLog events) {
        boolean unattended = options.frames == null
                && !options.console
                && !options.watch
                && engine.window().isEmpty();
        boolean endless =
                unattended && persistence.replay().isEmpty() && !game.playsItself() && !(game instanceof ServerGame);
        Integer frames = endless ? Integer.valueOf(UNATTENDED_FRAMES) : options.frames;
        Path screenshot = options.screenshot == null && unattended ? Path.of(name + ".png") : options.screenshot;
        if (screenshot != null && engine.renderer().isPresent()) {
            Outputs.checkWritable(screenshot);
        }
        StepStatistics statistics = new StepStatistics(engine::simulation, frames);
        if (options.rollback > 0) {
            Rollback rollback = new Rollback(engine, spec.commandLine(), options.rollback, frames);
            engine.onStep(_ -> rollback.afterStep());
        }
        engine.onStep(statistics::record);
        Press.schedule(options.presses, engine);
        if (options.console) {
            listen(engine);
        }
        runToEnd(engine, frames, unattended);
        StepStatistics.Summary summary = statistics.summarize();
        persistence.end(engine);
        if (events != null) {
            events.warnOfIdlePatterns();
        }

        Report.Rendering rendering = engine.renderer()
                .map(renderer -> finishRendering(renderer, screenshot))
                .orElse(Report.Rendering.NONE);
        String report =
                options.report == null && (unattended || options.addsToReport()) ? Outputs.STANDARD : options.report;
        if (report != null) {
            var content = new Report(engine.simulation(), summary, rendering, warnings.logged(), game.figures(engine));
            Outputs.write(report, spec.commandLine().getOut(), out -> content.write(out, options.dump, events));
        }
        persistence.checkReplay();
        if (rendering.validationErrors() > 0) {
            throw new RenderException("Validation reported " + rendering.validationErrors() + " errors.");
        }
        game.failure().ifPresent(reason -> {
            throw new GameFailure(reason);
        });
    }

    private void runToEnd(Engine engine, @Nullable Integer frames, boolean unattended) {
        Replay replay = persistence.replay().orElse(null);
        if (replay != null && !options.console) {
            engine.onEveryFrame(_ -> {
                if (replay.isFinished()) {
                    engine.quit();
                }
            });
        }
        if (game instanceof ServerGame host) {
            host.serve(engine, frames == null ? OptionalInt.empty() : OptionalInt.of(frames));
        } else if (frames != null) {
            runFrames(engine, frames);
        } else if (replay != null && unattended && !replay.isFinished()) {
            replay.playToEnd();
        } else if (unattended && game.playsItself()) {
            runFrames(engine, Integer.MAX_VALUE);
        } else {
            engine.run();
        }
    }

    private void runFrames(Engine engine, int frames) {
        if (frames == 0) {
            engine.frame(0);
        }
        boolean skips = game.skipsUnseenFrames(engine) && engine.window().isEmpty();
        for (int frame = 0; frame < frames && !engine.isQuitRequested(); frame++) {
            if (skips && frame % DRAWING_INTERVAL != 0 && frame != frames - 1) {
                engine.undrawnFrame();
            } else {
                engine.fixedFrame();
            }
        }
    }

    /** Closes the renderer, because validation reports leaks only then. */
    private static Report.Rendering finishRendering(Renderer renderer, @Nullable Path screenshot) {
        if (screenshot != null) {
            Outputs.write(screenshot, renderer.screenshot());
            LOG.log(Level.INFO, "Wrote " + screenshot);
        }
        String device = renderer.deviceName();
        int drawCalls = renderer.drawCalls();
        ((FrameRenderer) renderer).close();
        return new Report.Rendering(device, drawCalls, renderer.validationErrors());
    }
}
