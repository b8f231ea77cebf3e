package dev.colonnade.world.internal.terrain;

import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.terrain.Landform;

/** The shape of each {@link Landform}, from 0 to 1. */
final class Landforms {
    private Landforms() {}

    static float at(Landform form, long seed, double x, double z) {
        float share = switch (form) {
            case HILLS ->
                0.5f + 0.55f * Noise.at(seed, x / 105, z / 105) + 0.15f * Noise.layered(seed + 1, x / 34, z / 34, 3);
            case KNOLLS -> knolls(seed, x, z);
            case DUNES -> dunes(seed, x, z);
            case TERRACES -> terraces(seed, x, z);
            case RIDGES -> ridges(seed, x, z);
            case BANKS -> 0.5f + 0.5f * Noise.at(seed, x / 60, z / 38) + 0.08f * Noise.at(seed + 1, x / 11, z / 8);
        };
        // The outer tenths are squeezed, so that what overshoots leaves no flat top.
        float over = Math.max(0, Math.abs(share - 0.5f) - 0.4f);
        return share - Math.copySign(over - over / (1 + 10 * over), share - 0.5f);
    }

    private static float knolls(long seed, double x, double z) {
        float mounds = softAbs(Noise.at(seed + 1, x / 46, z / 46), 0.15f);
        return 0.25f
                + 0.4f * Noise.at(seed, x / 120, z / 120)
                + 0.6f * mounds
                + 0.07f * Noise.layered(seed + 2, x / 12, z / 12, 2);
    }

    private static float dunes(long seed, double x, double z) {
        double downwind = (0.87 * x + 0.5 * z) / 44
                + 0.75 * Noise.at(seed, x / 80, z / 80)
                + 0.16 * Noise.at(seed + 1, x / 24, z / 24);
        float phase = (float) (downwind - Math.floor(downwind));
        float rise = Math.min(phase / 0.68f, (1 - phase) / 0.32f);
        float crest = rise * rise * (2 - rise);
        return 0.14f
                + 0.2f * Noise.at(seed + 2, x / 130, z / 130)
                + crest * (0.52f + 0.45f * Noise.at(seed + 3, x / 55, z / 55));
    }

    private static float terraces(long seed, double x, double z) {
        float level = 4 * (0.5f + 0.85f * Noise.layered(seed, x / 110, z / 110, 4));
        float shelf = (float) Math.floor(level);
        float stepped = shelf + Curves.mix(level - shelf, Curves.smooth(0.4, 0.6, level - shelf), 0.75f);
        return stepped / 4 + 0.025f * Noise.at(seed + 5, x / 5, z / 5);
    }

    /** Each octave is strongest on the ridges of the one before, so valleys stay smooth. */
    private static float ridges(long seed, double x, double z) {
        double u = (x + 18 * Noise.at(seed + 8, x / 70, z / 70)) / 210;
        double v = (z + 18 * Noise.at(seed + 9, x / 70, z / 70)) / 210;
        float sum = 0;
        float weight = 0.6f;
        float gain = 1;
        for (int octave = 0; octave < 5; octave++) {
            float ridge = Math.max(0, 1 - 1.1f * softAbs(Noise.at(seed + octave, u, v), 0.015f));
            ridge *= ridge * gain;
            sum += weight * ridge;
            gain = Math.min(1, 0.2f + 1.3f * ridge);
            weight *= 0.42f;
            double turned = 1.7 * u - 1.2 * v + 0.3;
            v = 1.2 * u + 1.7 * v + 0.7;
            u = turned;
        }
        return sum * (0.85f + 0.4f * Noise.at(seed + 7, x / 130, z / 130));
    }

    private static float softAbs(float value, float rounding) {
        return (float) Math.sqrt(value * value + rounding * rounding);
    }
}
