package dev.colonnade.render;

/**
 * The shadows of the brightest directional light, and of the nearest spot lights.
 *
 * @param cascades the maps that {@link Mode#CASCADED} divides the distance among, from 2 to {@value #MAX_CASCADES}
 * @param distance how far from the camera there are shadows, in metres
 * @param mapSize the pixels along a side of each map, from 64 to 8192
 * @param soft whether their edges are blurred over several of those
 * @param spotLights how many spot lights cast them, from 0 to {@value #MAX_SPOT_LIGHTS}
 */
public record Shadows(Mode mode, int cascades, float distance, int mapSize, boolean soft, int spotLights) {
    public static final int MAX_CASCADES = 4;
    public static final int MAX_SPOT_LIGHTS = 8;

    public static final Shadows OFF = new Shadows(Mode.OFF, 3, 60, 2048, true, 4);
    public static final Shadows SINGLE = OFF.withMode(Mode.SINGLE);
    public static final Shadows CASCADED = OFF.withMode(Mode.CASCADED);

    /** How the directional light's shadows are kept. */
    public enum Mode {
        /** There are none, from any light. */
        OFF,
        /** In one map. */
        SINGLE,
        /** In several, which are finer near the camera. */
        CASCADED
    }

    public Shadows {
        Ranges.between("cascades", cascades, 2, MAX_CASCADES);
        Ranges.positive("distance", distance);
        Ranges.finite("distance", distance);
        Ranges.between("mapSize", mapSize, 64, 8192);
        Ranges.between("spotLights", spotLights, 0, MAX_SPOT_LIGHTS);
    }

    public Shadows withMode(Mode value) {
        return new Shadows(value, cascades, distance, mapSize, soft, spotLights);
    }

    public Shadows withCascades(int count) {
        return new Shadows(mode, count, distance, mapSize, soft, spotLights);
    }

    public Shadows withDistance(float metres) {
        return new Shadows(mode, cascades, metres, mapSize, soft, spotLights);
    }

    public Shadows withMapSize(int pixels) {
        return new Shadows(mode, cascades, distance, pixels, soft, spotLights);
    }

    public Shadows withSoft(boolean value) {
        return new Shadows(mode, cascades, distance, mapSize, value, spotLights);
    }

    public Shadows withSpotLights(int count) {
        return new Shadows(mode, cascades, distance, mapSize, soft, count);
    }
}
