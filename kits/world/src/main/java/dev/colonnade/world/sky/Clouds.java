package dev.colonnade.world.sky;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.sky.model.SkyLimits;

/**
 * The clouds of fair weather. The weather may cover more.
 *
 * @param cover the share of the sky under heaped clouds
 * @param cirrus how strongly the thin, high streaks show, from 0 to 1
 * @param size multiplies the clouds' width
 * @param speed multiplies their drift with the wind
 */
public record Clouds(float cover, float cirrus, float size, float speed) {
    public static final Clouds DEFAULTS = new Clouds(0.3f, 0.4f, 1, 1);
    public static final Clouds NONE = new Clouds(0, 0, 1, 1);

    public Clouds {
        Limit.SHARE.check("cover", cover);
        Limit.SHARE.check("cirrus", cirrus);
        SkyLimits.CLOUD_SIZE.check("size", size);
        SkyLimits.FACTOR.check("speed", speed);
    }

    public Clouds withCover(float share) {
        return new Clouds(share, cirrus, size, speed);
    }
}
