package dev.colonnade.world.terrain;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.TerrainLimits;

/** What a {@link Boundary} holds. Programs cannot name it, so it may gain components. */
record BoundaryValues(boolean enabled, float inset, boolean horizonLand, float horizonDistance) implements Boundary {
    BoundaryValues {
        Limit.LENGTH.check("inset", inset);
        TerrainLimits.HORIZON.check("distance", horizonDistance);
    }

    @Override
    public Boundary withEnabled(boolean value) {
        return new BoundaryValues(value, inset, horizonLand, horizonDistance);
    }

    @Override
    public Boundary withInset(float value) {
        return new BoundaryValues(enabled, value, horizonLand, horizonDistance);
    }

    @Override
    public Boundary withHorizonLand(boolean value) {
        return new BoundaryValues(enabled, inset, value, horizonDistance);
    }

    @Override
    public Boundary withHorizonDistance(float value) {
        return new BoundaryValues(enabled, inset, horizonLand, value);
    }
}
