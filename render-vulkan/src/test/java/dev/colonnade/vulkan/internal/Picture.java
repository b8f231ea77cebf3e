package dev.colonnade.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Screenshot;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A screenshot of a {@link TestFrame}, read at the points of the plane z = 0 that its first camera sees. */
record Picture(Screenshot pixels) {
    /** Drivers may round sRGB differently. */
    private static final int TOLERANCE = 2;

    /** The 8-bit sRGB value of a linear one. */
    static int srgb(double linear) {
        return (int) Math.round(
                255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055));
    }

    int rgb(double x, double y) {
        double pixelsPerMetre = pixels.height() / 10.0;
        return pixels.rgb(
                (int) (pixels.width() / 2.0 + x * pixelsPerMetre), (int) (pixels.height() / 2.0 - y * pixelsPerMetre));
    }

    int red(double x, double y) {
        return rgb(x, y) >> 16;
    }

    int blue(double x, double y) {
        return rgb(x, y) & 0xFF;
    }

    Picture shows(double x, double y, Color linear) {
        return shows(x, y, srgb(linear.r()) << 16 | srgb(linear.g()) << 8 | srgb(linear.b()));
    }

    Picture shows(double x, double y, int expected) {
        assertThat(difference(rgb(x, y), expected))
                .as("(%s, %s) is %06X and should be %06X", x, y, rgb(x, y), expected)
                .isLessThanOrEqualTo(TOLERANCE);
        return this;
    }

    /** Asserts that the pictures are not empty and match, but for a few pixels on edges. */
    void looksLike(Picture other) {
        looksLike(other, TOLERANCE);
    }

    void looksLike(Picture other, int tolerance) {
        int[] mine = all();
        int[] theirs = other.all();
        assertThat(other.covered()).isGreaterThan(20);
        assertThat(IntStream.range(0, mine.length)
                        .filter(i -> difference(mine[i], theirs[i]) > tolerance)
                        .count())
                .as("pixels that differ")
                .isLessThanOrEqualTo(4);
    }

    /** The number of pixels that are not black. */
    long covered() {
        return Arrays.stream(all()).filter(rgb -> rgb != 0).count();
    }

    int[] all() {
        return IntStream.range(0, pixels.width() * pixels.height())
                .map(i -> pixels.rgb(i % pixels.width(), i / pixels.width()))
                .toArray();
    }

    private static int difference(int a, int b) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs(((a >> shift) & 0xFF) - ((b >> shift) & 0xFF)))
                .max()
                .orElseThrow();
    }
}
