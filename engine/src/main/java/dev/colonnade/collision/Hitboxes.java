package dev.colonnade.collision;

import dev.colonnade.simulation.SimulationBuilder;

/**
 * Tests the boxes of a simulation's {@link Hitbox} entities, hidden or not, as they stood when the step began. The step ends with
 * {@link CollisionEvents} for what has changed. Every simulation of an engine does so.
 */
public interface Hitboxes {
    /** The most pairs that may overlap at once, of those that collide and that either side asks about. */
    int MAX_PAIRS = 1_000_000;

    /** A copy of a builder that has a scene, in whose simulations hitboxes collide. It is for a game with no engine. */
    static SimulationBuilder addTo(SimulationBuilder simulation) {
        return simulation
                .copy()
                .components(Intangible.class)
                .systems(HitboxReports.class)
                .ownService(HitboxTester.class, HitboxTester::new)
                .ownService(Hitboxes.class, HitboxTouches::new);
    }

    /**
     * Whether two living entities' hitboxes had started to collide, and not ended, when the last step ended. One of them must report
     * its collisions. Any system or behavior may ask, by taking this as {@code @Reads}.
     */
    boolean areTouching(long entity, long other);
}
