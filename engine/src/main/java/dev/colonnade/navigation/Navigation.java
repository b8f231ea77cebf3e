package dev.colonnade.navigation;

import dev.colonnade.simulation.Simulation;

/**
 * A simulation's grid, and the searches over it. Every simulation of an engine has it, and it holds nothing until the grid is
 * {@linkplain #cover laid}.
 *
 * <p>A system or behavior takes it as {@code @Reads} to ask, on any thread, and as {@code @Writes} to change it. Other code
 * gets it from {@link Simulation#service}, between steps. Snapshots and saves have all of it, unfinished searches too.
 */
public interface Navigation {

    /**
     * Lays a new grid of open cells from a corner towards +X and +Z, and forgets all fields and paths.
     *
     * @throws IllegalArgumentException past {@link NavigationGrid#MAX_CELLS_ALONG}, or if a number is out of range
     */
    NavigationGrid cover(float minX, float minZ, int columns, int rows, float cellSize);

    NavigationGrid grid();

    FlowFields flows();

    PathFinder paths();

    /** The cells that flow fields may visit in a step. Paths may visit as many again. It is 10,000 at first. */
    int budget();

    void setBudget(int cellsPerStep);

    /** Spends one budget on the searches that wait. Steering calls it in each step, and a loading level may call it more. */
    void work();
}
