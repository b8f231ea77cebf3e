package dev.colonnade.launcher;

import dev.colonnade.engine.Engine;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Carries out {@code --rollback} after each step, for whichever simulation is bound. In the first steps it goes back as far as there is. */
final class Rollback {
    private final Engine engine;
    private final CommandLine command;
    private final int steps;
    private final long snapshots;
    private Simulation rolled;
    private History history;

    /** Throws {@link ParameterException}, now or after a change of level, if the snapshots would not fit in memory. */
    Rollback(Engine engine, CommandLine command, int steps, @Nullable Integer frames) {
        this.engine = engine;
        this.command = command;
        this.steps = steps;
        snapshots = 1L + (frames == null ? steps : Math.min(frames, steps));
        rolled = engine.simulation();
        history = keepHistory();
    }

    void afterStep() {
        if (!rolled.equals(engine.simulation())) {
            rolled = engine.simulation();
            history = keepHistory();
        }
        history.rollBack(history.steps());
    }

    private History keepHistory() {
        long neededMebibytes = (snapshots * rolled.snapshot().sizeBytes()) >> 20;
        // Snapshots are direct memory, whose limit is that of the heap unless the JVM is told otherwise.
        long limitMebibytes = (Runtime.getRuntime().maxMemory() / 4 * 3) >> 20;
        if (neededMebibytes > limitMebibytes) {
            throw new ParameterException(
                    command,
                    "--rollback %d needs %d MiB for its snapshots, and %d are to be had. Roll back less, or raise -Xmx."
                            .formatted(steps, neededMebibytes, limitMebibytes));
        }
        return rolled.keepHistory(steps);
    }
}
