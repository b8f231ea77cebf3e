package dev.colonnade.replay;

import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.engine.Engine;
import dev.colonnade.save.SaveFile;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.internal.EngineAccess;
import dev.colonnade.simulation.internal.StepTap;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Records an engine's game for a {@link Replay}: a starting save, each step's input, and hashes and keyframes. A change that does
 * not come by an event, such as a console edit or another level, is recorded as a save. It belongs to the engine's thread, and
 * writes in the background. The engine closes it if nothing else does.
 */
public final class Recording implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Recording.class.getName());
    private static final int ENTITIES_HASHED_A_STEP = 2048;
    private static final int MAX_STEPS_UNHASHED = 60;
    private static final int JUMPS_IN_A_ROW_TO_WARN_OF = 30;

    private final Engine engine;
    private final RecordingOptions options;
    private final JournalThread journal;
    private final List<Subscription> hooks;
    private final StepTap.Listener listener = new Listener();

    private StepTap tap;
    private boolean isBindingNew = true;
    private boolean inStep;
    private boolean closed;
    private int sinceSave;
    private int sinceHash;
    private int jumpsInARow;

    private Recording(Engine engine, Path file, RecordingOptions options) {
        this.engine = engine;
        this.options = options;
        tap = engine.simulation().service(EngineAccess.class).tap(listener);
        try {
            journal = new JournalThread(file);
        } catch (RuntimeException e) {
            tap.close();
            throw e;
        }
        hooks = List.of(engine.onBind(this::follow), engine.onTeardown(this::close));
    }

    public static Recording start(Engine engine, Path file) {
        return start(engine, file, RecordingOptions.DEFAULTS);
    }

    /**
     * Starts recording. A file that is there is kept as the {@linkplain SaveFile#previous previous one}.
     *
     * @throws UncheckedIOException if the file cannot be made
     * @throws IllegalStateException naming the JVM flags that are missing, or if the game is being recorded or replayed
     */
    public static Recording start(Engine engine, Path file, RecordingOptions options) {
        return new Recording(engine, file, options);
    }

    /**
     * Ends the recording with the present state, and waits until it is written. Safe to call twice.
     *
     * @throws UncheckedIOException if any of it could not be; the file then plays up to there
     */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        hooks.forEach(Subscription::close);
        try (journal) {
            // After a step that threw, the recording ends on that step, so that a replay throws too.
            if (!inStep) {
                saveIfChanged();
                journal.append(Entry.hash(engine.simulation().stateHash()));
            }
            journal.append(new Entry(Entry.Kind.END, new byte[0]));
        } finally {
            tap.close();
        }
    }

    private void follow(Simulation bound) {
        tap.close();
        tap = bound.service(EngineAccess.class).tap(listener);
        isBindingNew = true;
    }

    private void saveIfChanged() {
        String change = isBindingNew ? "another simulation was bound" : tap.directChange();
        isBindingNew = false;
        if (change == null) {
            jumpsInARow = 0;
            return;
        }
        save(Entry.Kind.JUMP);
        if (++jumpsInARow == JUMPS_IN_A_ROW_TO_WARN_OF) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The recording holds a whole save for each step, because the state is rolled back or changed between steps ("
                            + change + "). Record without rollbacks, and make changes by events.");
        }
    }

    private void save(Entry.Kind kind) {
        journal.append(kind, engine.saves().capture(Map.of()));
        sinceSave = 0;
    }

    private final class Listener implements StepTap.Listener {
        @Override
        public void beforeStep(StepTap shown) {
            saveIfChanged();
            if (sinceSave >= options.keyframeEverySteps()) {
                save(Entry.Kind.KEYFRAME);
            }
            journal.append(new Entry(Entry.Kind.STEP, shown.input()));
            sinceSave++;
            inStep = true;
        }

        @Override
        public void afterStep(StepTap shown) {
            inStep = false;
            int byWork = Math.min(
                    Math.ceilDiv(engine.simulation().entityCount(), ENTITIES_HASHED_A_STEP), MAX_STEPS_UNHASHED);
            if (++sinceHash >= (options.hashEverySteps() == 0 ? byWork : options.hashEverySteps())) {
                journal.append(Entry.hash(engine.simulation().stateHash()));
                sinceHash = 0;
            }
        }
    }
}
