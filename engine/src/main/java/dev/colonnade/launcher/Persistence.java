package dev.colonnade.launcher;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.engine.Engine;
import dev.colonnade.replay.Recording;
import dev.colonnade.replay.Replay;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that save, load, record and replay a run, and what they do at its start and end. */
@SuppressWarnings("FieldCanBeFinal") // picocli sets them.
final class Persistence {
    private static final System.Logger LOG = System.getLogger(Persistence.class.getName());

    @Option(names = "--save", paramLabel = "FILE", description = "Save at the end; as JSON if the name ends in .json.")
    private @Nullable Path saveFile;

    @Option(names = "--load", paramLabel = "FILE", description = "Start from a save that you trust.")
    private @Nullable Path loadFile;

    @Option(names = "--record", paramLabel = "FILE", description = "Record the run.")
    private @Nullable Path recordFile;

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description = "Play a recording that you trust to its end, and fail if it diverges.")
    private @Nullable Path replayFile;

    private @Nullable Recording recording;
    private @Nullable Replay replay;

    /** Throws {@link IllegalArgumentException} for combinations that cannot be honoured. */
    void check(LaunchOptions others) {
        if (replayFile != null
                && (loadFile != null || recordFile != null || !others.presses.isEmpty() || others.watch)) {
            throw new IllegalArgumentException(
                    "--replay brings its own start and input, so it cannot go with --load, --record, --press or --watch");
        } else if (replayFile != null && others.rollback > 0) {
            throw new IllegalArgumentException(
                    "--replay undoes whatever changes the state between steps, so it cannot go with --rollback");
        } else if (others.seed != null && (loadFile != null || replayFile != null)) {
            throw new IllegalArgumentException(
                    "A save or a recording brings its own seed, so --seed cannot go with --load or --replay");
        }
        Path report = others.report == null || others.report.equals(Outputs.STANDARD) ? null : Path.of(others.report);
        // Only a save may replace the one that it was loaded from.
        for (Path save : Arrays.asList(saveFile, loadFile)) {
            Set<Path> files = new HashSet<>();
            for (Path file : Arrays.asList(save, recordFile, replayFile, report, others.screenshot, others.audioOut)) {
                if (file != null && !files.add(file.toAbsolutePath().normalize())) {
                    throw new IllegalArgumentException(
                            "Two options name the file " + file + ", and one would overwrite it");
                }
            }
        }
    }

    void checkWritable() {
        Stream.of(saveFile, recordFile).filter(Objects::nonNull).forEach(Outputs::checkWritable);
    }

    /** Comes after the game has set itself up. The engine starts first, or a loaded game would hear it start again. */
    void begin(Engine engine) {
        if (loadFile != null || replayFile != null) {
            engine.start();
            engine.levels().awaitAll();
        }
        if (loadFile != null) {
            engine.levels().await(engine.saves().loadTrusted(loadFile));
        }
        if (recordFile != null) {
            recording = startRecording(engine, recordFile);
        }
        if (replayFile != null) {
            replay = Replay.startTrusted(engine, replayFile);
            if (!replay.facts().complete()) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        replayFile + ": was cut off or is damaged, and plays only its first "
                                + replay.facts().steps() + " steps");
            }
        }
    }

    private static Recording startRecording(Engine engine, Path file) {
        try {
            return Recording.start(engine, file);
        } catch (IllegalStateException e) {
            // A JVM flag is missing, which the user can mend.
            throw new SaveException(file + ": " + e.getMessage(), e);
        }
    }

    boolean records() {
        return recordFile != null;
    }

    Optional<Replay> replay() {
        return Optional.ofNullable(replay);
    }

    void end(Engine engine) {
        if (recording != null) {
            recording.close();
        }
        replay().ifPresent(Replay::close);
        if (saveFile != null) {
            engine.levels().await(engine.saves().save(saveFile));
        }
    }

    /** Comes after the report, which helps to find the cause. */
    void checkReplay() {
        replay().flatMap(Replay::divergence).ifPresent(divergence -> {
            throw new SaveException(replayFile + ": " + divergence);
        });
    }
}
