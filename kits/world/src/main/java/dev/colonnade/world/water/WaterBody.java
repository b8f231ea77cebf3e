package dev.colonnade.world.water;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.WaterLimits;
import org.jspecify.annotations.Nullable;

/** The sea or a lake. Places and levels are absolute. */
public sealed interface WaterBody {
    WaterLook look();

    WaterMotion motion();

    WaterBody withLook(WaterLook value);

    WaterBody withMotion(WaterMotion value);

    /** It reaches the horizon, and covers all ground that lies below its level. */
    record Sea(float level, WaterLook look, WaterMotion motion) implements WaterBody {
        public Sea {
            Limit.COORDINATE.check("level", level);
        }

        public static Sea at(float level) {
            return new Sea(level, WaterLook.SEA, WaterMotion.SEA);
        }

        public Sea withLevel(float height) {
            return new Sea(height, look, motion);
        }

        @Override
        public Sea withLook(WaterLook value) {
            return new Sea(level, value, motion);
        }

        @Override
        public Sea withMotion(WaterMotion value) {
            return new Sea(level, look, value);
        }
    }

    /**
     * A round lake. A terrain gets a basin for it.
     *
     * @param depth in the middle, in metres
     * @param level null leaves it to the terrain, and is 0 without one. Those that {@link Water} gives all have theirs.
     */
    record Lake(
            String id,
            float x,
            float z,
            float radius,
            float depth,
            @Nullable Float level,
            WaterLook look,
            WaterMotion motion)
            implements WaterBody {
        public Lake {
            Limit.COORDINATE.check("x", x);
            Limit.COORDINATE.check("z", z);
            WaterLimits.RADIUS.check("radius", radius);
            WaterLimits.DEPTH.check("depth", depth);
            if (level != null) {
                WaterLimits.LAKE_LEVEL.check("level", level);
            }
        }

        public static Lake at(String id, float x, float z, float radius, float depth) {
            return new Lake(id, x, z, radius, depth, null, WaterLook.LAKE, WaterMotion.LAKE);
        }

        public Lake withLevel(float height) {
            return new Lake(id, x, z, radius, depth, height, look, motion);
        }

        @Override
        public Lake withLook(WaterLook value) {
            return new Lake(id, x, z, radius, depth, level, value, motion);
        }

        @Override
        public Lake withMotion(WaterMotion value) {
            return new Lake(id, x, z, radius, depth, level, look, value);
        }
    }
}
