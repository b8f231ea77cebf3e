package dev.colonnade.world.internal.water.view;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.internal.water.Swell;

/** Bakes the tile that gives water its detail: the slope of ripples in red and green, caustics in blue, and foam in alpha. */
final class Ripples {
    private static final int SIZE = 128;
    private static final int WAVES = 48;
    private static final int CELLS = 6;
    private static final long SEED = 7;

    private Ripples() {}

    static Texture bake() {
        GameRandom random = new GameRandom(SEED);
        float[] slopeX = new float[SIZE * SIZE];
        float[] slopeZ = new float[SIZE * SIZE];
        for (int wave = 0; wave < WAVES; wave++) {
            int most = 3 + wave / 4;
            addWave(random.wholeBetween(-most, most), random.wholeBetween(1, most), random.nextFloat(), slopeX, slopeZ);
        }
        int[] argb = new int[SIZE * SIZE];
        for (int i = 0; i < argb.length; i++) {
            // The ripples bend the cells' borders.
            double x = (double) CELLS * (i % SIZE) / SIZE;
            double z = (double) CELLS * Math.floorDiv(i, SIZE) / SIZE;
            double border = borderAt(x + 0.22 * slopeX[i], z + 0.22 * slopeZ[i]);
            double caustic = 1 / (1 + 60 * border * border);
            double foam = 0.75 - 0.8 * borderAt(2 * x + 0.3 * slopeZ[i], 2 * z + 0.3 * slopeX[i]) + 0.5 * slopeX[i];
            argb[i] = octet(foam) << 24
                    | octet(0.5 + 0.5 * slopeX[i]) << 16
                    | octet(0.5 + 0.5 * slopeZ[i]) << 8
                    | octet(caustic);
        }
        Texture texture = Texture.ofPixels("ripples", SIZE, SIZE, Texture.Sampling.DEFAULTS);
        texture.setPixels(0, 0, SIZE, SIZE, argb);
        return texture;
    }

    /** It has a whole number of crests along each side, so the tile repeats. */
    private static void addWave(int crestsX, int crestsZ, float phase, float[] slopeX, float[] slopeZ) {
        double length = Math.sqrt(crestsX * crestsX + crestsZ * crestsZ);
        double strength = 0.45 / (length * Math.sqrt(length + 6));
        for (int i = 0; i < slopeX.length; i++) {
            double cycles = (double) (crestsX * (i % SIZE) + crestsZ * Math.floorDiv(i, SIZE)) / SIZE + phase;
            double slope = strength * (2 * Swell.bump(cycles) - 1) * 0.7;
            slopeX[i] += (float) (slope * crestsX);
            slopeZ[i] += (float) (slope * crestsZ);
        }
    }

    /** How much nearer the nearest of some scattered points is than the next: 0 on the border between their cells. */
    private static double borderAt(double x, double z) {
        double nearest = Double.MAX_VALUE;
        double next = Double.MAX_VALUE;
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            int column = (int) Math.floor(x) + neighbour % 3 - 1;
            int row = (int) Math.floor(z) + neighbour / 3 - 1;
            long point = Noise.mix(SEED, (long) Math.floorMod(column, CELLS) * CELLS + Math.floorMod(row, CELLS));
            double dx = column + Noise.share(point) - x;
            double dz = row + Noise.share(point << 24) - z;
            double distance = Math.sqrt(dx * dx + dz * dz);
            next = Math.min(next, Math.max(nearest, distance));
            nearest = Math.min(nearest, distance);
        }
        return next - nearest;
    }

    private static int octet(double share) {
        return Math.clamp(Math.round(255 * share), 0, 255);
    }
}
