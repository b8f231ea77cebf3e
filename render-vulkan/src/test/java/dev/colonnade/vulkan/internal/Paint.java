package dev.colonnade.vulkan.internal;

import dev.colonnade.mesh.Texture;

/** Textures whose pixels a test gives. */
final class Paint {
    private static final Texture.Sampling SQUARES =
            new Texture.Sampling(Texture.Wrap.REPEAT, Texture.Wrap.REPEAT, false, false, Texture.Mipmaps.NONE);

    private Paint() {}

    /** One row of {@code 0xAARRGGBB}, from left to right, which do not blend. */
    static Texture stripes(int... argb) {
        Texture texture = Texture.ofPixels("stripes", argb.length, 1, SQUARES);
        texture.setPixels(0, 0, argb.length, 1, argb);
        return texture;
    }
}
