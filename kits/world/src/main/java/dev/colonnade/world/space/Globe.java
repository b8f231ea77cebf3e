package dev.colonnade.world.space;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.Colors;

/**
 * How a planet or a sun looks. Start with {@link #of}; each {@code with} returns a changed copy. Immutable: each {@code with} returns a changed copy.
 */
public sealed interface Globe permits GlobeValues {
    enum Style {
        /** Oceans, continents and polar caps. */
        TERRAN,
        DESERT,
        ICE,
        LAVA,
        /** Grey and cratered. */
        ROCKY,
        GAS,
        SUN
    }

    /** With the clouds and the atmosphere that suit the style, and no rings. */
    static Globe of(Style style, long seed, float radius) {
        int atmosphere = switch (style) {
            case TERRAN -> 0x6aa8ff;
            case DESERT -> 0xb88a60;
            case ICE -> 0x90c0e0;
            case LAVA -> 0x903010;
            case ROCKY -> 0;
            case GAS -> 0x907860;
            case SUN -> 0xffb060;
        };
        return new GlobeValues(style, seed, radius, 1024, style == Style.TERRAN ? 0.4f : 0, Colors.srgb(atmosphere), 0);
    }

    Style style();

    long seed();

    float radius();

    /** The width of its textures, which are half as high. */
    int resolution();

    /** The share of it that clouds cover. */
    float clouds();

    /** The colour of the glow at its rim, or black for none. */
    Color atmosphere();

    /** How far they reach, in radii: above 1.3, or 0 for none. */
    float rings();

    Globe withResolution(int width);

    Globe withClouds(float share);

    Globe withAtmosphere(Color color);

    Globe withRings(float radii);

    /** Paints its colours as an equirectangular map, on all cores. The same globe always gives the same pixels. */
    Texture bakeTexture();

    /** Paints its textures and builds it around the origin, with its north pole on +Z. Keep and share the result. */
    Mesh bakeMesh();
}
