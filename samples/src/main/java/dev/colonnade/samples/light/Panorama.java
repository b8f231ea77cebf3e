package dev.colonnade.samples.light;

import dev.colonnade.mesh.Texture;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Makes a Radiance image of all that is around a point, for an {@link dev.colonnade.render.Environment}. */
public final class Panorama {
    private Panorama() {}

    /** {@code light} gives the red, green and blue that come from each unit vector. The image is twice as wide as high. */
    public static Texture of(String name, int height, Function<Vector3fc, Vector3fc> light) {
        int width = 2 * height;
        byte[] header = ("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + height + " +X " + width + "\n")
                .getBytes(StandardCharsets.US_ASCII);
        ByteBuffer file =
                ByteBuffer.allocate(header.length + 4 * width * height).put(header);
        Vector3f direction = new Vector3f();
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                double down = Math.PI * (row + 0.5) / height;
                double around = 2 * Math.PI * ((column + 0.5) / width - 0.5);
                direction.set(Math.sin(down) * Math.cos(around), Math.cos(down), Math.sin(down) * Math.sin(around));
                put(file, light.apply(direction));
            }
        }
        return new Texture(name, file.flip(), Texture.Sampling.DEFAULTS);
    }

    /** From 1 to 0, as a direction leaves a disc of so many radians around another. The edge is soft. */
    public static float disc(Vector3fc direction, Vector3fc middle, float radians) {
        return Math.clamp(4 * (1 - direction.angle(middle) / radians), 0, 1);
    }

    /** Three mantissas and the exponent that they share. */
    private static void put(ByteBuffer file, Vector3fc color) {
        int exponent = Math.getExponent(Math.max(1e-30f, color.get(color.maxComponent()))) + 1;
        for (int channel = 0; channel < 3; channel++) {
            file.put((byte) (int) Math.scalb(color.get(channel), 8 - exponent));
        }
        file.put((byte) (exponent + 128));
    }
}
