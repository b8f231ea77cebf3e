package dev.colonnade.world.internal;

/** Repeatable random numbers and smooth noise, as pure functions of a seed and a place. */
public final class Noise {
    private Noise() {}

    /** A well-mixed number for two others, as for a seed of a part from the seed of the whole. */
    public static long mix(long seed, long value) {
        long z = seed + (value + 1) * 0x9E3779B97F4A7C15L;
        z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }

    /** From 0 up to 1, from the high bits of a mixed number. */
    public static float share(long mixed) {
        return (mixed >>> 40) * 0x1p-24f;
    }

    /** Gradient noise from about -1 to 1, with features about one unit across. */
    public static float at(long seed, double x, double y) {
        double floorX = Math.floor(x);
        double floorY = Math.floor(y);
        int i = (int) floorX;
        int j = (int) floorY;
        float u = (float) (x - floorX);
        float v = (float) (y - floorY);
        int key = Long.hashCode(seed);
        float across = fade(u);
        float near = Curves.mix(slope(key, i, j, 0, u, v, 0), slope(key, i + 1, j, 0, u - 1, v, 0), across);
        float far =
                Curves.mix(slope(key, i, j + 1, 0, u, v - 1, 0), slope(key, i + 1, j + 1, 0, u - 1, v - 1, 0), across);
        return 2 * Curves.mix(near, far, fade(v));
    }

    /** The same in space. */
    public static float at(long seed, double x, double y, double z) {
        int i = (int) Math.floor(x);
        int j = (int) Math.floor(y);
        int k = (int) Math.floor(z);
        float u = (float) (x - i);
        float v = (float) (y - j);
        float w = (float) (z - k);
        int key = Long.hashCode(seed);
        return 2 * Curves.mix(face(key, i, j, k, u, v, w), face(key, i, j, k + 1, u, v, w - 1), fade(w));
    }

    /** Octaves of noise, each twice as fine and half as strong as the last. From about -1 to 1. */
    public static float layered(long seed, double x, double y, int octaves) {
        float sum = 0;
        float weight = 0.5f;
        double scale = 1;
        for (int octave = 0; octave < octaves; octave++, weight /= 2, scale *= 2) {
            sum += weight * at(seed + octave, x * scale + 0.37 * octave, y * scale + 0.61 * octave);
        }
        return sum / (1 - 2 * weight);
    }

    private static float face(int key, int i, int j, int k, float u, float v, float w) {
        float across = fade(u);
        float near = Curves.mix(slope(key, i, j, k, u, v, w), slope(key, i + 1, j, k, u - 1, v, w), across);
        float far =
                Curves.mix(slope(key, i, j + 1, k, u, v - 1, w), slope(key, i + 1, j + 1, k, u - 1, v - 1, w), across);
        return Curves.mix(near, far, fade(v));
    }

    /** The height at an offset of the plane that passes through a corner, whose gradient is three bytes of the corner's hash. */
    private static float slope(int key, int i, int j, int k, float u, float v, float w) {
        int hash = key * 0x2C1B3C6D ^ i * 0x27D4EB2F ^ j * 0x165667B1 ^ k * 0x61C88647;
        hash = (hash ^ hash >>> 15) * 0x85EBCA6B;
        hash = (hash ^ hash >>> 13) * 0xC2B2AE35;
        return ((hash >> 24) * u + (byte) (hash >> 16) * v + (byte) (hash >> 8) * w) * 0x1p-7f;
    }

    private static float fade(float t) {
        return t * t * t * (t * (6 * t - 15) + 10);
    }
}
