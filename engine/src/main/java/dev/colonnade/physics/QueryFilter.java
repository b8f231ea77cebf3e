package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.collision.internal.CollisionLayers;
import dev.colonnade.ecs.Entities;

/**
 * What a ray, a cast or an overlap can find.
 *
 * @param mask bit n stands for layer n
 * @param ignored an entity that it passes through, or {@link Entities#NONE}
 */
public record QueryFilter(int mask, boolean sensors, long ignored) {
    /** Every layer, but no sensors. */
    public static final QueryFilter SOLID = new QueryFilter(Collision.ALL_LAYERS, false, Entities.NONE);

    public QueryFilter {
        CollisionLayers.check(0, mask);
    }

    public QueryFilter withLayers(int... layers) {
        return new QueryFilter(Collision.maskOf(layers), sensors, ignored);
    }

    public QueryFilter withSensors() {
        return new QueryFilter(mask, true, ignored);
    }

    public QueryFilter ignoring(long entity) {
        return new QueryFilter(mask, sensors, entity);
    }
}
