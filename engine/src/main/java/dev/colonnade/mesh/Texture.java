package dev.colonnade.mesh;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/**
 * An image and the way it is sampled. Textures are equal only to themselves: share one and it is uploaded once. Whether its
 * values are sRGB or linear depends on what it is used for.
 */
public final class Texture {
    /** The longest side of one that is made in code. */
    public static final int MAX_SIZE = 16_384;

    /** Where its pixels come from. */
    public enum Source {
        /** An image file, which stays encoded until a renderer needs it, so that a server never pays for its pixels. */
        FILE,
        /** The game, through {@link #setPixels}. */
        PIXELS,
        /** A camera's view. */
        VIEW
    }

    /** What lies beyond the edge of the image. */
    public enum Wrap {
        REPEAT,
        MIRROR,
        CLAMP
    }

    /** How the smaller copies of an image are used where it is far away. */
    public enum Mipmaps {
        NONE,
        NEAREST,
        /** Two are blended. With smooth shrinking, slanted surfaces are also filtered anisotropically. */
        BLENDED
    }

    /**
     * How a texture is read.
     *
     * @param smooth whether magnified texels blend, or stay square
     * @param shrinksSmoothly whether texels blend where they are smaller than pixels
     */
    public record Sampling(Wrap wrapU, Wrap wrapV, boolean smooth, boolean shrinksSmoothly, Mipmaps mipmaps) {
        public static final Sampling DEFAULTS = new Sampling(Wrap.REPEAT, Wrap.REPEAT, true);

        /** Smooth, with no repeats and no mipmaps, which suits one that often changes. */
        public static final Sampling PLAIN = new Sampling(Wrap.CLAMP, Wrap.CLAMP, true, true, Mipmaps.NONE);

        /** With the best filter for the distance. */
        public Sampling(Wrap wrapU, Wrap wrapV, boolean smooth) {
            this(wrapU, wrapV, smooth, true, Mipmaps.BLENDED);
        }
    }

    private final String name;
    private final Source source;
    private final Sampling sampling;
    private final ByteBuffer encoded;
    private final int width;
    private final int height;
    private final int[] pixels;
    private long revision;

    /**
     * Wraps the content of a PNG, JPEG or KTX2 file, which must not change afterwards. For an environment it may also be a
     * Radiance {@code .hdr} or a Babylon {@code .env} file.
     *
     * @param name what messages call the image, usually its path
     */
    public Texture(String name, ByteBuffer encoded, Sampling sampling) {
        this(name, Source.FILE, sampling, encoded, 0, 0);
    }

    private Texture(String name, Source source, Sampling sampling, ByteBuffer encoded, int width, int height) {
        if (source != Source.FILE && (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIZE)) {
            throw new IllegalArgumentException("The texture %s cannot be %dx%d: each side must be from 1 to %d"
                    .formatted(name, width, height, MAX_SIZE));
        }
        this.name = name;
        this.source = source;
        this.sampling = sampling;
        this.encoded = encoded.slice().asReadOnlyBuffer();
        this.width = width;
        this.height = height;
        pixels = new int[source == Source.PIXELS ? width * height : 0];
    }

    /** One that the game paints. It starts clear. */
    public static Texture ofPixels(String name, int width, int height, Sampling sampling) {
        return new Texture(name, Source.PIXELS, sampling, ByteBuffer.allocate(0), width, height);
    }

    /** One for a view to draw into. It is black until one has. */
    public static Texture ofView(String name, int width, int height) {
        return new Texture(name, Source.VIEW, Sampling.PLAIN, ByteBuffer.allocate(0), width, height);
    }

    public String name() {
        return name;
    }

    public Source source() {
        return source;
    }

    public Sampling sampling() {
        return sampling;
    }

    /** The image file's bytes, read-only. They are empty unless it comes from a file. */
    public ByteBuffer encoded() {
        return encoded.duplicate();
    }

    /** In pixels; 0 for a file. */
    public int width() {
        return width;
    }

    /** In pixels; 0 for a file. */
    public int height() {
        return height;
    }

    /**
     * Replaces a rectangle, on the thread that draws. The next frame uploads the whole texture.
     *
     * @param argb its pixels as {@code 0xAARRGGBB}, row by row from the top
     * @throws IllegalStateException unless it was made by {@link #ofPixels}
     */
    public void setPixels(int x, int y, int columns, int rows, int[] argb) {
        if (source != Source.PIXELS) {
            throw new IllegalStateException("The texture " + name + " cannot be painted. Make one with ofPixels.");
        } else if ((x | y | columns | rows) < 0
                || columns > width - x
                || rows > height - y
                || argb.length < columns * rows) {
            throw new IllegalArgumentException("%dx%d at (%d, %d), from %d values, does not fit %s, which is %dx%d"
                    .formatted(columns, rows, x, y, argb.length, name, width, height));
        }
        for (int row = 0; row < rows; row++) {
            System.arraycopy(argb, row * columns, pixels, (y + row) * width + x, columns);
        }
        revision++;
    }

    /** What has been painted, read-only. */
    public IntBuffer pixels() {
        return IntBuffer.wrap(pixels).asReadOnlyBuffer();
    }

    /** Rises whenever it is painted. */
    public long revision() {
        return revision;
    }
}
