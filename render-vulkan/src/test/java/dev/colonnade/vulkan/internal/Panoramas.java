package dev.colonnade.vulkan.internal;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Vector3f;

/** Writes images of the surroundings, given the light in each direction of the world. */
final class Panoramas {
    /** For each face, the way that it lies and those of its columns and rows, in Babylon's left-handed axes. */
    private static final float[][] FACES = {
        {1, 0, 0, 0, 0, -1, 0, 1, 0},
        {-1, 0, 0, 0, 0, 1, 0, 1, 0},
        {0, 1, 0, 1, 0, 0, 0, 0, -1},
        {0, -1, 0, 1, 0, 0, 0, 0, 1},
        {0, 0, 1, 1, 0, 0, 0, 1, 0},
        {0, 0, -1, -1, 0, 0, 0, 1, 0}
    };

    private Panoramas() {}

    /** Each channel rises along one axis, so that a colour tells its direction. */
    static Color compass(Vector3f direction) {
        Vector3f unit = direction.normalize(new Vector3f());
        return new Color(0.4f + 0.3f * unit.x, 0.4f + 0.3f * unit.y, 0.4f + 0.3f * unit.z);
    }

    static Color grey(float light) {
        return new Color(light, light, light);
    }

    static Texture texture(byte[] file) {
        return new Texture("art/sky", ByteBuffer.wrap(file), Texture.Sampling.DEFAULTS);
    }

    /** In a format of {@code hdr}, {@code env}, {@code png}, {@code jpg} or {@code painted}. */
    static Texture of(String format, Function<Vector3f, Color> light) {
        return switch (format) {
            case "hdr" -> texture(hdr(128, light));
            case "env" -> texture(env("'version': 1", 32, "", (_, direction) -> light.apply(direction)));
            case "painted" -> paint(Texture.ofPixels("painted", 128, 64, Texture.Sampling.PLAIN), light);
            default -> texture(encode(format, 128, BufferedImage.TYPE_INT_RGB, colors(128, light)));
        };
    }

    static Texture paint(Texture texture, Function<Vector3f, Color> light) {
        texture.setPixels(0, 0, texture.width(), texture.height(), colors(texture.width(), light));
        return texture;
    }

    static byte[] hdr(int width, Function<Vector3f, Color> light) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(ascii("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + width / 2 + " +X " + width + "\n"));
        directions(width).map(light).forEach(color -> {
            int exponent = Math.getExponent(Math.max(1e-9, 1.004 * peak(color))) + 1;
            for (float channel : new float[] {color.r(), color.g(), color.b()}) {
                file.write(Math.round(Math.scalb(channel, 8 - exponent)));
            }
            file.write(128 + exponent);
        });
        return file.toByteArray();
    }

    /** {@code light} is also given the level. The two pieces of JSON go in the manifest and in its {@code specular}. */
    static byte[] env(String head, int width, String specular, BiFunction<Integer, Vector3f, Color> light) {
        ByteArrayOutputStream images = new ByteArrayOutputStream();
        StringJoiner places = new StringJoiner(",");
        for (int level = 0; width >> level > 0; level++) {
            int size = width >> level;
            for (float[] face : FACES) {
                int[] argb = new int[size * size];
                for (int i = 0; i < argb.length; i++) {
                    Vector3f direction = new Vector3f(face[0], face[1], face[2])
                            .fma((2 * (i % size) + 1f) / size - 1, new Vector3f(face[3], face[4], face[5]))
                            .fma((2 * Math.floorDiv(i, size) + 1f) / size - 1, new Vector3f(face[6], face[7], face[8]));
                    argb[i] = rgbd(light.apply(level, direction.mul(1, 1, -1).normalize()));
                }
                byte[] png = encode("png", size, BufferedImage.TYPE_INT_ARGB, argb);
                places.add("{'length': " + png.length + ", 'position': " + images.size() + "}");
                images.writeBytes(png);
            }
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(HexFormat.of().parseHex("86168796f6d69636"));
        file.writeBytes(ascii("{%s, 'width': %d, 'specular': {%s 'mipmaps': [%s]}}\0"
                .formatted(head, width, specular, places)
                .replace('\'', '"')));
        file.writeBytes(images.toByteArray());
        return file.toByteArray();
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static Stream<Vector3f> directions(int width) {
        double step = 2 * Math.PI / width;
        return IntStream.range(0, width * width / 2)
                .mapToObj(i -> new Vector3f(0, 1, 0)
                        .rotateZ((float) (step * (Math.floorDiv(i, width) + 0.5)))
                        .rotateY((float) (-step * (i % width + 0.5))));
    }

    private static int[] colors(int width, Function<Vector3f, Color> light) {
        return directions(width)
                .map(light)
                .mapToInt(c -> 0xFF << 24 | Picture.srgb(c.r()) << 16 | Picture.srgb(c.g()) << 8 | Picture.srgb(c.b()))
                .toArray();
    }

    private static int rgbd(Color color) {
        int divisor = Math.clamp((long) (255 / peak(color)), 1, 255);
        int argb = divisor;
        for (float channel : new float[] {color.r(), color.g(), color.b()}) {
            argb = argb << 8 | (int) Math.round(255 * Math.pow(channel * divisor / 255.0, 1 / 2.2));
        }
        return argb;
    }

    private static float peak(Color color) {
        return Math.max(color.r(), Math.max(color.g(), color.b()));
    }

    private static byte[] encode(String format, int width, int type, int[] pixels) {
        BufferedImage image = new BufferedImage(width, pixels.length / width, type);
        image.setRGB(0, 0, width, image.getHeight(), pixels, 0, width);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
