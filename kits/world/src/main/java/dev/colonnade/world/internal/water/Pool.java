package dev.colonnade.world.internal.water;

import dev.colonnade.world.water.WaterBody;

/**
 * A body of water as it was built. The sea is a disc with no end.
 *
 * @param radius of the disc within which ground that lies below the surface is under water
 * @param depth where there is no terrain
 */
public record Pool(WaterBody body, float x, float z, float radius, float level, float depth, Swell swell) {
    static Pool of(WaterBody.Sea sea) {
        return new Pool(
                sea, 0, 0, Float.POSITIVE_INFINITY, sea.level(), Float.POSITIVE_INFINITY, new Swell(sea.motion()));
    }

    static Pool of(WaterBody.Lake lake, float level) {
        return new Pool(
                lake.withLevel(level),
                lake.x(),
                lake.z(),
                lake.radius(),
                level,
                lake.depth(),
                new Swell(lake.motion()));
    }

    public boolean spans(double atX, double atZ) {
        return (atX - x) * (atX - x) + (atZ - z) * (atZ - z) <= (double) radius * radius;
    }

    public double stillAt(double seconds) {
        return level + swell.tideAt(seconds);
    }

    double shownAt(double atX, double atZ, double seconds) {
        return stillAt(seconds) + swell.wavesAt(atX, atZ, seconds);
    }
}
