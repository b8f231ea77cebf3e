package dev.colonnade.world.internal.water;

import dev.colonnade.world.water.WaterMotion;
import java.util.List;

/** The height of a body's surface over its level. {@code swell.glsl} computes the same from the same numbers. */
public final class Swell {
    /** The waves repeat after this far, so shaders need only the rest of the world's origin. */
    public static final int TILE_METRES = 256;

    /** The mean of a squared bump, which keeps the waves' own mean at the level. */
    private static final double MEAN = 13.0 / 35;

    /**
     * One of the waves that add up.
     *
     * @param x its crests along X in a tile
     * @param height from trough to crest
     */
    public record Wave(int x, int z, float perSecond, float height) {}

    private final WaterMotion motion;
    private final List<Wave> waves;

    Swell(WaterMotion motion) {
        this.motion = motion;
        waves = List.of(wave(1, 0, 0.42f), wave(0.63, 0.65, 0.28f), wave(0.38, -0.5, 0.19f), wave(0.23, 1.3, 0.11f));
    }

    public List<Wave> waves() {
        return waves;
    }

    /** Much like a cosine that goes from 1 at each whole number to 0 between them, but exact on any machine. */
    public static double bump(double cycles) {
        double ramp = Math.abs(2 * (cycles - Math.floor(cycles)) - 1);
        return ramp * ramp * (3 - 2 * ramp);
    }

    double tideAt(double seconds) {
        return motion.tide() * (2 * bump(seconds / motion.tidePeriodSeconds() - 0.25) - 1);
    }

    /** Squaring makes the crests sharp and the troughs wide. */
    double wavesAt(double x, double z, double seconds) {
        double sum = 0;
        for (int i = 0; i < waves.size(); i++) {
            Wave wave = waves.get(i);
            double bump = bump((wave.x() * x + wave.z() * z) / TILE_METRES - wave.perSecond() * seconds);
            sum += wave.height() * (bump * bump - MEAN);
        }
        return sum;
    }

    private Wave wave(double lengthShare, double turn, float heightShare) {
        double length = lengthShare * motion.waveLength();
        double heading = motion.heading() + turn;
        // Deep water's own pace would look hurried on a screen.
        double perSecond = 0.7 * Math.sqrt(9.81 / (Math.TAU * length));
        return new Wave(
                (int) Math.round(-StrictMath.sin(heading) * TILE_METRES / length),
                (int) Math.round(-StrictMath.cos(heading) * TILE_METRES / length),
                (float) perSecond,
                heightShare * motion.waveHeight());
    }
}
