package dev.colonnade.spatial.internal.copy;

import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.function.BiFunction;

/**
 * A service that answers from a copy of the scene, through questions that each thread reuses.
 *
 * @param <T> the copy
 * @param <Q> the question
 */
public abstract class CopyingService<T extends SceneCopy, Q> implements SimulationService {
    protected final SceneCopies<T> scene;
    private final ThreadLocal<Spares<Q>> spares;

    /** Neither may refer to the service, or a thread's spare questions would keep it, and with it their own thread-local, alive. */
    protected CopyingService(SceneCopies<T> scene, BiFunction<SceneCopies<T>, Spares<Q>, Q> questions) {
        this.scene = scene;
        spares = Spares.forEachThread(scene, questions);
    }

    @Override
    public final void open(Simulation simulation, boolean usedInSteps) {
        scene.open(simulation, usedInSteps);
    }

    @Override
    public final void beforeStep() {
        scene.update();
    }

    @Override
    public final void settle() {
        scene.update();
    }

    @Override
    public void close() {
        scene.close();
        spares.remove();
    }

    /** A question that is not in use, for the calling thread. */
    protected final Q spare() {
        return spares.get().take();
    }
}
