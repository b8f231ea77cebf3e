package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.collision.internal.CollisionLayers;
import dev.colonnade.ecs.Entities;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a ray, a cast or an overlap can find. */
public final class QueryFilter {
    /** Every layer, but no sensors. */
    public static final QueryFilter SOLID = new QueryFilter(Collision.ALL_LAYERS, false, Entities.NONE);

    private final int mask;
    private final boolean sensors;
    private final long ignored;

    private QueryFilter(int mask, boolean sensors, long ignored) {
        CollisionLayers.check(0, mask);
        this.mask = mask;
        this.sensors = sensors;
        this.ignored = ignored;
    }

    public QueryFilter withLayers(int... layers) {
        return new QueryFilter(Collision.maskOf(layers), sensors, ignored);
    }

    /** Like {@link #withLayers}, for layers that are at hand as a {@linkplain #mask mask}, such as a body's. */
    public QueryFilter withMask(int layers) {
        return new QueryFilter(layers, sensors, ignored);
    }

    public QueryFilter withSensors() {
        return new QueryFilter(mask, true, ignored);
    }

    public QueryFilter ignoring(long entity) {
        return new QueryFilter(mask, sensors, entity);
    }

    /** Bit n stands for layer n. */
    public int mask() {
        return mask;
    }

    /** Whether it finds sensors too. */
    public boolean includesSensors() {
        return sensors;
    }

    /** An entity that it passes through, or {@link Entities#NONE}. */
    public long ignored() {
        return ignored;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof QueryFilter that
                && mask == that.mask
                && sensors == that.sensors
                && ignored == that.ignored;
    }

    @Override
    public int hashCode() {
        return Objects.hash(mask, sensors, ignored);
    }

    @Override
    public String toString() {
        return "QueryFilter[mask=%s, sensors=%s, ignored=%s]".formatted(mask, sensors, ignored);
    }
}
