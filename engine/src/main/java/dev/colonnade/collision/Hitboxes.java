package dev.colonnade.collision;

import dev.colonnade.simulation.SimulationBuilder;

/**
 * Tests the boxes of a simulation's {@link Hitbox} entities, hidden or not, as they stood when the step began. The step ends with
 * {@link CollisionEvents} for what has changed. Every simulation of an engine does so.
 */
public final class Hitboxes {
    /** The most pairs that may overlap at once, of those that collide and that either side asks about. */
    public static final int MAX_PAIRS = 1_000_000;

    private Hitboxes() {}

    /** A copy of a builder that has a scene, in whose simulations hitboxes collide. It is for a game with no engine. */
    public static SimulationBuilder addTo(SimulationBuilder simulation) {
        return simulation
                .copy()
                .components(Intangible.class)
                .systems(HitboxReports.class)
                .ownService(HitboxTester.class, HitboxTester::new);
    }
}
