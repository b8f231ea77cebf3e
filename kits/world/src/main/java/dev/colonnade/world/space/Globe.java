package dev.colonnade.world.space;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.SpaceLimits;

/**
 * How a planet or a sun looks. Start with {@link #of}; each {@code with} returns a changed copy.
 *
 * @param resolution the width of its textures, which are half as high
 * @param clouds the share of it that clouds cover
 * @param atmosphere the colour of the glow at its rim, or black for none
 * @param rings how far they reach, in radii: above 1.3, or 0 for none
 */
public record Globe(Style style, long seed, float radius, int resolution, float clouds, Color atmosphere, float rings) {
    public enum Style {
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

    public Globe {
        SpaceLimits.RADIUS.check("radius", radius);
        SpaceLimits.RESOLUTION.check("resolution", resolution);
        Limit.SHARE.check("clouds", clouds);
        if (rings != 0) {
            SpaceLimits.RINGS.check("rings", rings);
        }
    }

    /** With the clouds and the atmosphere that suit the style, and no rings. */
    public static Globe of(Style style, long seed, float radius) {
        int atmosphere = switch (style) {
            case TERRAN -> 0x6aa8ff;
            case DESERT -> 0xb88a60;
            case ICE -> 0x90c0e0;
            case LAVA -> 0x903010;
            case ROCKY -> 0;
            case GAS -> 0x907860;
            case SUN -> 0xffb060;
        };
        return new Globe(style, seed, radius, 1024, style == Style.TERRAN ? 0.4f : 0, Colors.srgb(atmosphere), 0);
    }

    public Globe withResolution(int width) {
        return new Globe(style, seed, radius, width, clouds, atmosphere, rings);
    }

    public Globe withClouds(float share) {
        return new Globe(style, seed, radius, resolution, share, atmosphere, rings);
    }

    public Globe withAtmosphere(Color color) {
        return new Globe(style, seed, radius, resolution, clouds, color, rings);
    }

    public Globe withRings(float radii) {
        return new Globe(style, seed, radius, resolution, clouds, atmosphere, radii);
    }

    /** Paints its colours as an equirectangular map, on all cores. The same globe always gives the same pixels. */
    public Texture bakeTexture() {
        return new Bake(this).colors();
    }

    /** Paints its textures and builds it around the origin, with its north pole on +Z. Keep and share the result. */
    public Mesh bakeMesh() {
        return GlobeMesh.of(this);
    }
}
