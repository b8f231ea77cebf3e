package dev.colonnade.trigger;

import dev.colonnade.simulation.SimulationBuilder;
import java.util.Set;

/**
 * A simulation's trigger zones. Each step tests the box around every scene entity's mesh, hidden or not, as it stood when
 * the step began, and ends with {@link TriggerEvents} for what has changed. A level's simulation has this service. The zones
 * are not state, so add them while the level is built.
 */
public interface Triggers {
    /** A copy of a builder with a scene, whose simulations have triggers. */
    static SimulationBuilder addTo(SimulationBuilder simulation) {
        return simulation.copy().systems(TriggerReports.class).ownService(Triggers.class, ZoneTester::new);
    }

    /** Adds a zone, between steps. */
    void add(TriggerZone zone);

    /** The names of the triggers that have zones, in alphabetical order. */
    Set<String> names();
}
