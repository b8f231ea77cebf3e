package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Texture;
import org.joml.Vector3fc;

/** Packs numbers into the pixels of textures. */
final class Texels {
    /** For a table, which is read texel by texel. */
    static final Texture.Sampling TABLE =
            new Texture.Sampling(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, false, false, Texture.Mipmaps.NONE);

    /** A panorama meets itself at its sides, and not at its poles. */
    static final Texture.Sampling PANORAMA =
            new Texture.Sampling(Texture.Wrap.REPEAT, Texture.Wrap.CLAMP, true, true, Texture.Mipmaps.NONE);

    private Texels() {}

    static Texture texture(String name, int width, int height, Texture.Sampling sampling, int[] pixels) {
        Texture texture = Texture.ofPixels(name, width, height, sampling);
        texture.setPixels(0, 0, width, height, pixels);
        return texture;
    }

    /** Of shares, which are kept from 0 to 1. */
    static int of(float red, float green, float blue, float alpha) {
        return toByte(alpha) << 24 | toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
    }

    /** Of a linear colour, in sRGB to within a step or so, by square roots since a power would take ten times as long. */
    static int ofLight(float red, float green, float blue) {
        return of(encode(red), encode(green), encode(blue), 1);
    }

    /** Two shares in 16 bits each, as {@code readPair} in {@code stars.glsl} takes them. */
    static int ofPair(float first, float second) {
        return Math.round(Math.clamp(second, 0, 1) * 65535) << 16 | Math.round(Math.clamp(first, 0, 1) * 65535);
    }

    /** A unit vector, folded onto an octahedron, as {@code readDirection} takes it. */
    static int ofDirection(Vector3fc way) {
        float sum = Math.abs(way.x()) + Math.abs(way.y()) + Math.abs(way.z());
        float u = way.x() / sum;
        float v = way.y() / sum;
        return way.z() >= 0
                ? ofPair(0.5f + 0.5f * u, 0.5f + 0.5f * v)
                : ofPair(
                        0.5f + Math.copySign(0.5f - 0.5f * Math.abs(v), u),
                        0.5f + Math.copySign(0.5f - 0.5f * Math.abs(u), v));
    }

    private static float encode(float linear) {
        if (linear < 0.0031308f) {
            return 12.92f * linear;
        }
        float half = (float) Math.sqrt(linear);
        float quarter = (float) Math.sqrt(half);
        return 0.662f * half + 0.6841f * quarter - 0.3236f * (float) Math.sqrt(quarter) - 0.0225f * linear;
    }

    private static int toByte(float share) {
        return (int) (Math.clamp(share, 0, 1) * 255 + 0.5f);
    }
}
