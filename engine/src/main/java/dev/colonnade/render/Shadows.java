package dev.colonnade.render;

/**
 * The shadows of the brightest directional light, and of the nearest spot lights. Start with one of the constants; each
 * {@code with} returns a changed copy, or throws {@link IllegalArgumentException} for a value out of range.
 */
public sealed interface Shadows permits ShadowValues {
    int MAX_CASCADES = 4;
    int MAX_SPOT_LIGHTS = 8;

    Shadows OFF = new ShadowValues(Mode.OFF, 3, 60, 2048, true, 4);
    Shadows SINGLE = OFF.withMode(Mode.SINGLE);
    Shadows CASCADED = OFF.withMode(Mode.CASCADED);

    /** How the directional light's shadows are kept. */
    enum Mode {
        /** There are none, from any light. */
        OFF,
        /** In one map. */
        SINGLE,
        /** In several, which are finer near the camera. */
        CASCADED
    }

    Mode mode();

    /** The maps that {@link Mode#CASCADED} divides the distance among, from 2 to {@value #MAX_CASCADES}. */
    int cascades();

    /** How far from the camera there are shadows, in metres. */
    float distance();

    /** The pixels along a side of each map, from 64 to 8192. */
    int mapSize();

    /** Whether their edges are blurred over several of those. */
    boolean isSoft();

    /** How many spot lights cast them, from 0 to {@value #MAX_SPOT_LIGHTS}. */
    int spotLights();

    Shadows withMode(Mode value);

    Shadows withCascades(int count);

    Shadows withDistance(float metres);

    Shadows withMapSize(int pixels);

    Shadows withSoft(boolean value);

    Shadows withSpotLights(int count);
}
