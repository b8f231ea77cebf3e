package dev.colonnade.world.terrain;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.TerrainLimits;

/**
 * The edge of the world.
 *
 * @param enabled whether unseen walls stop bodies and characters there. The land to the horizon needs it.
 * @param inset how many metres inside the terrain's edge those stand
 * @param horizonLand whether the ground carries on past the terrain, as scenery
 * @param horizonDistance how many metres it does, or 0 for as far as the level's fog and camera let one see
 */
public record Boundary(boolean enabled, float inset, boolean horizonLand, float horizonDistance) {
    public static final Boundary DEFAULTS = new Boundary(true, 0, true, 0);
    public static final Boundary NONE = new Boundary(false, 0, false, 0);

    public Boundary {
        Limit.LENGTH.check("inset", inset);
        TerrainLimits.HORIZON.check("distance", horizonDistance);
    }
}
