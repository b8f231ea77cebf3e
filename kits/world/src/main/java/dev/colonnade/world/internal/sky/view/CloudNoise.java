package dev.colonnade.world.internal.sky.view;

import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.Noise;
import java.util.Arrays;

/**
 * The shapes of clouds, in a texture that repeats. Red is the heaps' height, spread evenly so that a share of the sky lies above
 * any level; green and blue are its slopes, around 0.5; alpha is a soft noise for streaks.
 */
final class CloudNoise {
    private static final int SIZE = 256;
    private static final int FIRST_CELLS = 5;
    private static final int OCTAVES = 3;
    private static final int LEVELS = 1024;

    private final int[] pixels = new int[SIZE * SIZE];

    CloudNoise(long seed) {
        float[] heaps = new float[pixels.length];
        float weight = 1;
        for (int octave = 0, cells = FIRST_CELLS; octave < OCTAVES; octave++, cells = cells * 2 + 1, weight *= 0.45f) {
            addBillows(heaps, Noise.mix(seed, octave), cells, weight);
        }
        float[] even = spreadEvenly(heaps);
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                float slopeX = heaps[index(x + 1, y)] - heaps[index(x - 1, y)];
                float slopeY = heaps[index(x, y + 1)] - heaps[index(x, y - 1)];
                pixels[index(x, y)] = Texels.of(
                        even[index(x, y)],
                        0.5f + 2.5f * slopeX,
                        0.5f + 2.5f * slopeY,
                        0.5f + 0.9f * streaks(seed, x, y));
            }
        }
    }

    Texture texture() {
        Texture.Sampling sampling =
                new Texture.Sampling(Texture.Wrap.REPEAT, Texture.Wrap.REPEAT, true, true, Texture.Mipmaps.NONE);
        return Texels.texture("clouds", SIZE, SIZE, sampling, pixels);
    }

    /** The red of the nearest texel, from 0 to 1. */
    float height(float u, float v) {
        return (pixels[index((int) Math.floor(u * SIZE), (int) Math.floor(v * SIZE))] >> 16 & 255) / 255f;
    }

    private static int index(int x, int y) {
        return (y & (SIZE - 1)) * SIZE + (x & (SIZE - 1));
    }

    /** Domes around one point in each cell of a grid, which meet in creases as a cloud's billows do. */
    private static void addBillows(float[] heights, long seed, int cells, float weight) {
        float[] domes = new float[heights.length];
        float radius = 1.05f * SIZE / cells;
        for (int cell = 0; cell < cells * cells; cell++) {
            int column = cell % cells;
            int row = cell / cells;
            float middleX = (column + Noise.share(Noise.mix(seed, 3L * cell))) * SIZE / cells;
            float middleY = (row + Noise.share(Noise.mix(seed, 3L * cell + 1))) * SIZE / cells;
            float top = 0.75f + 0.25f * Noise.share(Noise.mix(seed, 3L * cell + 2));
            for (int y = (int) (middleY - radius); y <= middleY + radius; y++) {
                for (int x = (int) (middleX - radius); x <= middleX + radius; x++) {
                    float away = ((x - middleX) * (x - middleX) + (y - middleY) * (y - middleY)) / (radius * radius);
                    domes[index(x, y)] = Math.max(domes[index(x, y)], top - away);
                }
            }
        }
        for (int i = 0; i < heights.length; i++) {
            heights[i] += weight * domes[i];
        }
    }

    /** Replaces each height by the share of all that are lower. */
    private static float[] spreadEvenly(float[] heights) {
        int[] upTo = new int[2 * LEVELS];
        for (float height : heights) {
            upTo[(int) (height * LEVELS)]++;
        }
        Arrays.parallelPrefix(upTo, Integer::sum);
        float[] shares = new float[heights.length];
        for (int i = 0; i < heights.length; i++) {
            shares[i] = (float) upTo[(int) (heights[i] * LEVELS)] / heights.length;
        }
        return shares;
    }

    /** Four copies, blended so that the edges meet. */
    private static float streaks(long seed, int x, int y) {
        float u = (float) x / SIZE;
        float v = (float) y / SIZE;
        float near = Curves.mix(wisps(seed, u, v), wisps(seed, u - 1, v), Curves.smooth(0.7f, 1, u));
        return v < 0.7f
                ? near
                : Curves.mix(
                        near,
                        Curves.mix(wisps(seed, u, v - 1), wisps(seed, u - 1, v - 1), Curves.smooth(0.7f, 1, u)),
                        Curves.smooth(0.7f, 1, v));
    }

    private static float wisps(long seed, float u, float v) {
        return Noise.layered(seed, 5 * u, 5 * v, 3);
    }
}
