package dev.colonnade.physics.debug;

import dev.colonnade.physics.body.ShownCollider;
import dev.colonnade.simulation.SimulationBuilder;

/**
 * The service that draws a simulation's colliders as lines, where physics has them. It draws those that an entity's
 * {@link ShownCollider} asks for, and those that it is told to. What it is told is no state: it is not hashed, saved or
 * rolled back. Call it between steps.
 */
public interface ColliderDebug {
    /** A copy of a builder that has a scene and physics, with this service. It is for a game with no engine. */
    static SimulationBuilder addTo(SimulationBuilder simulation) {
        return simulation.copy().ownService(ColliderDebug.class, ColliderLines::new);
    }

    /** Draws all of an entity's collider, whatever its state asks for. */
    void showCollider(long entity);

    /**
     * Draws an entity's collider in this way, whatever its state asks for.
     *
     * @throws IllegalArgumentException unless the entity is a body or a character
     */
    void showCollider(long entity, DebugCollider how);

    /** Draws none of an entity's collider, whatever its state asks for. It throws as {@link #showCollider} does. */
    void hideCollider(long entity);

    /** Draws every collider, with the static ones in blue. An engine keeps this when it changes simulations. */
    void setShowingAll(boolean shown);

    boolean isShowingAll();
}
