package dev.colonnade.spatial;

import dev.colonnade.render.Camera;
import dev.colonnade.simulation.Simulation;
import java.util.Optional;

/**
 * Finds the scene entity that a ray meets first, exactly to the triangle. An engine's simulation has one: systems and
 * behaviors take it as a {@code @Reads} parameter, and other code gets it from {@link Simulation#service}.
 *
 * <p>Rays meet what is drawn. They pass through hidden entities, and through the back of a material that is not
 * double-sided. Of two entities at one distance, the older is hit. Where tags are given, an entity must have them all, and
 * rays pass through the others.
 *
 * <p>It sees the scene at the same moments as a {@link SpatialIndex}. It waits for meshes that are still loading, so
 * loading times never change an answer.
 */
public interface Picker {

    /** The entity that is seen at a screen position. */
    Optional<Pick> pickEntity(Viewport viewport, float x, float y, String... tags);

    /** The entity that a ray meets first. */
    Optional<Pick> pickEntityWithRay(Ray ray, String... tags);

    /**
     * The entity that is seen in the middle of a camera's picture, if it is within {@code range} metres.
     *
     * @throws IllegalArgumentException if the range is negative or NaN
     */
    Optional<Pick> pickEntityForward(Camera camera, float range, String... tags);

    /**
     * The entities in the screen rectangle between two opposite corners, in spawn order. An entity is in it if it is drawn
     * and {@link Viewport#worldToScreen} puts its world position inside or on the edge, whatever stands in front of it.
     */
    long[] pickEntitiesInRectangle(Viewport viewport, float x1, float y1, float x2, float y2, String... tags);

    /** Starts casting rays without garbage, for the calling thread. Closing the cast lets the next one reuse it. */
    RayCast cast();
}
