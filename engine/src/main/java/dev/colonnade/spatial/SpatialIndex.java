package dev.colonnade.spatial;

import dev.colonnade.simulation.Simulation;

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
public interface SpatialIndex {

    /** Starts a search, for the calling thread. Closing it lets the next one reuse its memory. */
    Search search();
}
