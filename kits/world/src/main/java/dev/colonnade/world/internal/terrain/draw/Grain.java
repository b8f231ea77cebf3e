package dev.colonnade.world.internal.terrain.draw;

import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.Noise;
import java.util.stream.IntStream;

/**
 * The tile of noise that gives the ground its detail at every scale. Red and green are two smooth clouds. Blue and alpha are two
 * numbers for each of many small cells, which read as dabs of paint, leaves, pebbles or the facets of rock. All average a half.
 */
final class Grain {
    private static final int SIZE = 256;
    private static final int CELLS = 28;

    private Grain() {}

    static Texture bake() {
        int[] pixels = new int[SIZE * SIZE];
        IntStream.range(0, SIZE).parallel().forEach(row -> {
            float[] texel = new float[4];
            for (int column = 0; column < SIZE; column++) {
                float u = (float) column / SIZE;
                float v = (float) row / SIZE;
                texel[0] = cloud(1, u, v);
                texel[1] = cloud(2, u, v);
                long cell = nearestCell(CELLS * u + 2 * texel[0], CELLS * v + 2 * texel[1]);
                texel[2] = Noise.share(Noise.mix(cell, 1));
                texel[3] = Noise.share(Noise.mix(cell, 2));
                pixels[row * SIZE + column] = GroundMaps.pack(texel, 0);
            }
        });
        Texture texture = Texture.ofPixels("terrain grain", SIZE, SIZE, Texture.Sampling.DEFAULTS);
        texture.setPixels(0, 0, SIZE, SIZE, pixels);
        return texture;
    }

    private static float cloud(int seed, float u, float v) {
        float sum = 0.5f;
        float weight = 0.5f;
        for (int period = 5; period < SIZE / 2; period = 2 * period + 1, weight *= 0.6f) {
            int i = (int) (u * period);
            int j = (int) (v * period);
            float across = Curves.smooth(i, i + 1, u * period);
            float near = Curves.mix(
                    Noise.share(hash(seed, i, j, period)), Noise.share(hash(seed, i + 1, j, period)), across);
            float far = Curves.mix(
                    Noise.share(hash(seed, i, j + 1, period)), Noise.share(hash(seed, i + 1, j + 1, period)), across);
            sum += weight * (Curves.mix(near, far, Curves.smooth(j, j + 1, v * period)) - 0.5f);
        }
        return sum;
    }

    private static long nearestCell(float x, float y) {
        long nearest = 0;
        float least = Float.POSITIVE_INFINITY;
        for (int j = (int) y - 1; j <= (int) y + 1; j++) {
            for (int i = (int) x - 1; i <= (int) x + 1; i++) {
                long cell = hash(3, i, j, CELLS);
                float awayX = i + Noise.share(cell) - x;
                float awayY = j + Noise.share(cell << 24) - y;
                if (awayX * awayX + awayY * awayY < least) {
                    least = awayX * awayX + awayY * awayY;
                    nearest = cell;
                }
            }
        }
        return nearest;
    }

    private static long hash(int seed, int i, int j, int period) {
        return Noise.mix(Noise.mix(seed, period), Math.floorMod(j, period) * (long) SIZE + Math.floorMod(i, period));
    }
}
