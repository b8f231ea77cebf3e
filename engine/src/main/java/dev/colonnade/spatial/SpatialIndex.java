package dev.colonnade.spatial;

import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;

/**
 * Finds scene entities by their world positions. An engine's simulation has one: systems and behaviors take it as a
 * {@code @Reads} parameter, and other code gets it from {@link Simulation#service}.
 *
 * <p>Systems and behaviors see the positions from the start of the step, so they find no entity that was spawned in it.
 * Nor do they find one that has been despawned. Code between steps, on the simulation's thread, sees the present. An
 * entity whose position is not finite is never found.
 *
 * <p>Answers and their order follow from the simulation's state alone. There is nothing to tune.
 */
public final class SpatialIndex implements SimulationService {
    private final SceneCopies<Positions> scene = new SceneCopies<>("SpatialIndex", Positions::new);
    private final ThreadLocal<Spares<Search>> searches = Spares.forEachThread(scene, Search::new);

    /** Creates an index for {@link SimulationBuilder#ownService}. The simulation needs {@link WorldTransforms} too. */
    public SpatialIndex() {}

    /** Starts a search, for the calling thread. Closing it lets the next one reuse its memory. */
    public Search search() {
        return searches.get().take().open();
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        scene.open(simulation, usedInSteps);
    }

    @Override
    public void beforeStep() {
        scene.update();
    }

    @Override
    public void settle() {
        scene.update();
    }

    @Override
    public void close() {
        scene.close();
        searches.remove();
    }
}
