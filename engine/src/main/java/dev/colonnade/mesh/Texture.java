package dev.colonnade.mesh;

import java.nio.ByteBuffer;

/**
 * A PNG or JPEG image and the way it is sampled. It stays encoded until a renderer needs it, so a server never pays
 * for its pixels. Textures are equal only to themselves: share one and it is uploaded once.
 */
public final class Texture {
    /** What lies beyond the edge of the image. */
    public enum Wrap {
        REPEAT,
        MIRROR,
        CLAMP
    }

    /**
     * How a texture is read.
     *
     * @param smooth whether magnified texels blend, or stay square
     */
    public record Sampling(Wrap wrapU, Wrap wrapV, boolean smooth) {
        public static final Sampling DEFAULT = new Sampling(Wrap.REPEAT, Wrap.REPEAT, true);
    }

    private final String name;
    private final ByteBuffer encoded;
    private final Sampling sampling;

    /**
     * Wraps an image file's content, which must not change afterwards.
     *
     * @param name what messages call the image, usually its path
     */
    public Texture(String name, ByteBuffer encoded, Sampling sampling) {
        this.name = name;
        this.encoded = encoded.slice().asReadOnlyBuffer();
        this.sampling = sampling;
    }

    public String name() {
        return name;
    }

    /** The image file's bytes, read-only. */
    public ByteBuffer encoded() {
        return encoded.duplicate();
    }

    public Sampling sampling() {
        return sampling;
    }
}
