package dev.colonnade.render;

import dev.colonnade.render.Shadows.Mode;

/** Out of sight, so that {@link Shadows} can gain values. */
record ShadowValues(Mode mode, int cascades, float distance, int mapSize, boolean isSoft, int spotLights)
        implements Shadows {
    ShadowValues {
        Ranges.between("cascades", cascades, 2, MAX_CASCADES);
        Ranges.positive("distance", distance);
        Ranges.finite("distance", distance);
        Ranges.between("mapSize", mapSize, 64, 8192);
        Ranges.between("spotLights", spotLights, 0, MAX_SPOT_LIGHTS);
    }

    @Override
    public Shadows withMode(Mode value) {
        return new ShadowValues(value, cascades, distance, mapSize, isSoft, spotLights);
    }

    @Override
    public Shadows withCascades(int count) {
        return new ShadowValues(mode, count, distance, mapSize, isSoft, spotLights);
    }

    @Override
    public Shadows withDistance(float metres) {
        return new ShadowValues(mode, cascades, metres, mapSize, isSoft, spotLights);
    }

    @Override
    public Shadows withMapSize(int pixels) {
        return new ShadowValues(mode, cascades, distance, pixels, isSoft, spotLights);
    }

    @Override
    public Shadows withSoft(boolean value) {
        return new ShadowValues(mode, cascades, distance, mapSize, value, spotLights);
    }

    @Override
    public Shadows withSpotLights(int count) {
        return new ShadowValues(mode, cascades, distance, mapSize, isSoft, count);
    }
}
