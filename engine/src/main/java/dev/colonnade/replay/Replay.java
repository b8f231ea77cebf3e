package dev.colonnade.replay;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.engine.Engine;
import dev.colonnade.level.Level;
import dev.colonnade.level.internal.LevelDirector;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.simulation.internal.EngineAccess;
import dev.colonnade.simulation.internal.StepTap;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Plays a {@link Recording} on an engine of the same game, whose frames then run the recorded steps. Until it is closed, nothing
 * else reaches the simulation: live input is dropped, direct changes are undone, and the game's own transitions, saves and
 * loads are cancelled. At its end the simulation waits. Use it on the engine's thread, between frames.
 */
public final class Replay implements AutoCloseable {
    /**
     * The first step whose hash was not the recorded one, or that threw where the recorded one did not. Steps count from 1.
     *
     * @param lastAgreed the last step before it that is known to be right; the cause lies after that
     * @param tick the simulation's, after the step
     * @param untrusted whether the save that the steps started from had checkpoints that were passed over
     */
    public record Divergence(long step, long lastAgreed, String simulation, long tick, boolean untrusted) {
        @Override
        public String toString() {
            String steps = step <= lastAgreed + 1 ? "at step " + step : "in steps " + (lastAgreed + 1) + " to " + step;
            String hint = untrusted
                    ? ". That may be because the recording is not trusted, so that services such as physics were rebuilt"
                            + " and did not resume exactly. Play one of your own with Replay.startTrusted"
                    : "";
            return "the game diverges from the recording %s ('%s', tick %d)%s".formatted(steps, simulation, tick, hint);
        }
    }

    /**
     * What a recording holds.
     *
     * @param keyframes the places that a seek can start from
     * @param complete false if it was never closed, or is damaged after these steps
     */
    public record Facts(long steps, int keyframes, boolean complete) {}

    private static final byte[] NO_INPUT = {};

    private final Engine engine;
    private final Path file;
    private final boolean trusted;
    private final Journal journal;
    private final List<Subscription> hooks;
    private final StepTap.Listener listener = new Listener();

    private Subscription hold;
    private StepTap tap;

    /** The state after the last step or save, to undo direct changes with. */
    private @Nullable Snapshot guard;

    private Entry next = new Entry(Entry.Kind.END, new byte[0]);
    private long step;
    private long lastAgreed;
    private @Nullable Divergence divergence;
    private boolean passedOverCheckpoints;
    private boolean rebound;
    private boolean inStep;
    private boolean closed;

    private Replay(Engine engine, Path file, boolean trusted) {
        this.engine = engine;
        this.file = file;
        this.trusted = trusted;
        tap = engine.simulation().service(EngineAccess.class).tap(listener);
        try {
            journal = new Journal(file);
        } catch (RuntimeException e) {
            tap.close();
            throw e;
        }
        hold = ((LevelDirector) engine.levels()).hold();
        hooks = List.of(
                engine.onBind(this::follow), engine.onEveryFrame(_ -> catchUp()), engine.onTeardown(this::close));
    }

    /**
     * Loads a recording's starting save. One that was cut off plays up to its last whole record. Its saves are not
     * {@linkplain SaveGame#trusted trusted}, so one that starts or jumps in the midst of physics may diverge.
     *
     * @throws SaveException if it is unreadable or does not fit the game; then the game is as it was
     * @throws IllegalStateException if the game is being recorded or replayed
     */
    public static Replay start(Engine engine, Path file) {
        return begin(new Replay(engine, file, false));
    }

    /** Like {@link #start}, for a recording that the caller {@linkplain SaveGame#trusted vouches for}. */
    public static Replay startTrusted(Engine engine, Path file) {
        return begin(new Replay(engine, file, true));
    }

    private static Replay begin(Replay replay) {
        try {
            // The hold does not cancel a load that is under way.
            replay.engine.levels().awaitAll();
            replay.seek(0);
            return replay;
        } catch (RuntimeException | Error e) {
            replay.close();
            throw e;
        }
    }

    /** Checks a recording without playing it. It throws as {@link #start} does. */
    public static Facts factsOf(Path file) {
        try (Journal journal = new Journal(file)) {
            return factsOf(journal);
        }
    }

    public Facts facts() {
        return factsOf(journal);
    }

    /** It is the place that {@link #seek} takes. */
    public long stepsPlayed() {
        return step;
    }

    public boolean isFinished() {
        return next.kind() == Entry.Kind.END;
    }

    /** The first that was found. Playing goes on after it. */
    public Optional<Divergence> divergence() {
        return Optional.ofNullable(divergence);
    }

    /** Goes forward or back to the state after so many steps, from the last keyframe before that. Subscribers hear the steps between. */
    public void seek(long target) {
        if (closed || target < 0 || target > journal.steps()) {
            throw new IllegalArgumentException(
                    "The replay is closed, or has no step %d among its %d".formatted(target, journal.steps()));
        }
        inStep = false;
        step = journal.seek(target);
        jump(journal.next());
        while (step < target) {
            engine.simulation().step();
            catchUp();
        }
    }

    /** Runs fixed frames to the end, through any pause, unless the engine is asked to quit. */
    public void playToEnd() {
        while (!closed && !isFinished() && !engine.isQuitRequested()) {
            engine.resume();
            engine.setTimeScale(1);
            engine.fixedFrame();
        }
    }

    /** Lets the game go on live from where the replay is. Safe to call twice. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            hold.close();
            hooks.forEach(Subscription::close);
            tap.close();
            journal.close();
        }
    }

    private static Facts factsOf(Journal journal) {
        return new Facts(journal.steps(), journal.saveCount(), journal.isComplete());
    }

    private void follow(Simulation bound) {
        tap.close();
        tap = bound.service(EngineAccess.class).tap(listener);
        rebound = true;
    }

    /** Does what cannot be done between the steps of one frame, since it may change the level. */
    private void catchUp() {
        if (inStep) {
            passFailedStep();
        }
        if (next.kind() == Entry.Kind.JUMP) {
            jump(next);
        } else if (rebound && !isFinished()) {
            throw new SaveException(
                    file + ": the game bound another simulation after step " + step + ", where the recording has none");
        } else if (isFinished() && !rebound) {
            undoChanges();
        }
        if (!rebound) {
            tap.replaceInput(NO_INPUT);
        }
    }

    /** After a recorded step that threw, the recording goes on with a save or ends. */
    private void passFailedStep() {
        inStep = false;
        step++;
        for (next = journal.next();
                next.kind() == Entry.Kind.HASH || next.kind() == Entry.Kind.KEYFRAME;
                next = journal.next()) {
            diverge();
        }
        if (next.kind() == Entry.Kind.STEP) {
            diverge();
        }
    }

    private void diverge() {
        if (divergence == null) {
            divergence = new Divergence(
                    step,
                    lastAgreed,
                    engine.simulation().name(),
                    engine.simulation().tick(),
                    passedOverCheckpoints);
        }
    }

    private void jump(Entry entry) {
        SaveGame recorded = journal.saveIn(entry);
        try {
            SaveGame save = engine.saves().migrations().apply(trusted ? recorded.trusted() : recorded);
            passedOverCheckpoints = save.hasUntrustedCheckpoints();
            if (fitsInPlace(save)) {
                loadInPlace(save);
            } else {
                loadByTransition(save);
            }
        } catch (SaveException e) {
            throw e.in(file);
        }
        follow(engine.simulation());
        rebound = false;
        lastAgreed = step;
        settle();
    }

    /** The first save may be refused, and only a transition loads several levels all or none. */
    private boolean fitsInPlace(SaveGame save) {
        List<String> loaded = engine.levels().loaded().stream().map(Level::name).toList();
        String current = engine.levels().current().map(Level::name).orElse(null);
        return loaded.equals(save.header().levels())
                && Objects.equals(current, save.header().currentLevel().orElse(null))
                && (guard != null || save.simulations().size() == 1);
    }

    private void loadInPlace(SaveGame save) {
        List<Level> loaded = engine.levels().loaded();
        for (int i = 0; i < save.simulations().size(); i++) {
            Simulation target = i < loaded.size() ? loaded.get(i).simulation() : engine.simulation();
            target.load(save.simulations().get(i));
        }
    }

    /** The hold is lifted only for asking, since it cancels every load. */
    private void loadByTransition(SaveGame save) {
        hold.close();
        CompletableFuture<SaveGame> loading = engine.saves().load(save);
        hold = ((LevelDirector) engine.levels()).hold();
        engine.levels().await(loading);
    }

    /** Takes the state as right, checks it against the hashes that follow, and moves to what changes it next. */
    private void settle() {
        Simulation simulation = engine.simulation();
        guard = guard == null ? simulation.snapshot() : simulation.snapshot(guard);
        for (next = journal.next();
                next.kind() == Entry.Kind.HASH || next.kind() == Entry.Kind.KEYFRAME;
                next = journal.next()) {
            if (next.kind() == Entry.Kind.HASH && divergence == null) {
                if (Arrays.equals(
                        next.content(), Entry.hash(simulation.stateHash()).content())) {
                    lastAgreed = step;
                } else {
                    diverge();
                }
            }
        }
    }

    private void undoChanges() {
        if (tap.directChange() != null) {
            engine.simulation().restore(Objects.requireNonNull(guard));
            tap.close();
            tap = engine.simulation().service(EngineAccess.class).tap(listener);
        }
    }

    private final class Listener implements StepTap.Listener {
        @Override
        public boolean isReady() {
            return next.kind() == Entry.Kind.STEP && !rebound && !inStep;
        }

        @Override
        public void beforeStep(StepTap shown) {
            if (shown.directChange() != null) {
                engine.simulation().restore(Objects.requireNonNull(guard));
            }
            try {
                shown.replaceInput(next.content());
            } catch (SaveException e) {
                throw e.in(file + ": step " + (step + 1));
            }
            inStep = true;
        }

        @Override
        public void afterStep(StepTap shown) {
            inStep = false;
            step++;
            settle();
        }
    }
}
