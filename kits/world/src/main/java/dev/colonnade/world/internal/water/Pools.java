package dev.colonnade.world.internal.water;

import dev.colonnade.world.water.WaterBody;
import dev.colonnade.world.water.WaterConfig;
import dev.colonnade.world.water.WaterQuality;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/** All the water of a level, and the ground under it. Immutable. */
public final class Pools {
    static final DoubleBinaryOperator NO_GROUND = (_, _) -> Double.NaN;
    static final Pools NONE = new Pools(List.of(), NO_GROUND, WaterConfig.DEFAULTS.quality());

    private final List<Pool> all;
    private final List<WaterBody> bodies;
    private final IdentityHashMap<Pool, Optional<WaterBody>> found = new IdentityHashMap<>();
    private final DoubleBinaryOperator ground;
    private final WaterQuality quality;

    /** {@code ground} gives the terrain's height, or NaN where there is none. */
    Pools(List<Pool> all, DoubleBinaryOperator ground, WaterQuality quality) {
        this.all = List.copyOf(all);
        this.ground = ground;
        this.quality = quality;
        bodies = all.stream().map(Pool::body).toList();
        all.forEach(pool -> found.put(pool, Optional.of(pool.body())));
    }

    Pools with(WaterChanges changes) {
        return new Pools(all.stream().map(changes::applyTo).toList(), ground, quality);
    }

    public List<Pool> all() {
        return all;
    }

    List<WaterBody> bodies() {
        return bodies;
    }

    /** It makes no garbage. */
    Optional<WaterBody> bodyOf(Pool pool) {
        return found.getOrDefault(pool, Optional.empty());
    }

    WaterQuality quality() {
        return quality;
    }

    /** The highest one that spans a place, wet or not. */
    public @Nullable Pool over(double x, double z, double seconds) {
        return highest(x, Double.POSITIVE_INFINITY, z, seconds);
    }

    /** The same, if the ground is below its still surface. */
    @Nullable
    Pool at(double x, double z, double seconds) {
        Pool pool = over(x, z, seconds);
        return pool != null && bedOf(pool, x, z) < pool.stillAt(seconds) ? pool : null;
    }

    double bedOf(Pool pool, double x, double z) {
        double height = ground.applyAsDouble(x, z);
        return Double.isNaN(height) ? pool.level() - pool.depth() : height;
    }

    /** Below this height a point is not in the pool. Only a lake with no terrain has one. */
    public float floorOf(Pool pool) {
        return Double.isNaN(ground.applyAsDouble(pool.x(), pool.z()))
                ? pool.level() - pool.depth()
                : Float.NEGATIVE_INFINITY;
    }

    /** Whether a point is under water. Ground that no wave reaches has none below it. */
    public boolean holds(double x, double y, double z, double seconds) {
        Pool pool = highest(x, y, z, seconds);
        if (pool == null) {
            return false;
        }
        double surface = pool.shownAt(x, z, seconds);
        return y < surface && !(ground.applyAsDouble(x, z) >= surface);
    }

    private @Nullable Pool highest(double x, double y, double z, double seconds) {
        Pool found = null;
        for (int i = 0; i < all.size(); i++) {
            Pool pool = all.get(i);
            if (pool.spans(x, z)
                    && (y > pool.level() - pool.depth() || y > floorOf(pool))
                    && (found == null || pool.stillAt(seconds) > found.stillAt(seconds))) {
                found = pool;
            }
        }
        return found;
    }
}
