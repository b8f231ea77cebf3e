package dev.colonnade.simulation;

/**
 * A service that follows one simulation, such as an index over its columns. Register it with
 * {@link SimulationBuilder#ownService}. Every call comes between steps, on the simulation's thread. It may read the state
 * and write derived components, and what it answers must not depend on its own history.
 */
public interface SimulationService {
    /**
     * Called once, when the simulation has been built and has no entities yet.
     *
     * @param usedInSteps whether any system or behavior takes the service
     */
    void open(Simulation simulation, boolean usedInSteps);

    /** Called before each step, replayed ones included. State that it writes counts as written by that step. */
    default void beforeStep() {}

    /** Called after each step that succeeds, and after each restore. */
    default void settle() {}

    /** Called once, just before the simulation closes. */
    default void close() {}
}
