package dev.colonnade.gameplay.item.internal.config;

import dev.colonnade.level.config.Located;

/** What worn gear adds to a stat. Each copy of an item rolls its own between the ends, in whole numbers if both ends are whole. */
public record GearBonus(Located stat, float min, float max) {
    public static final float LIMIT = 1e9f;

    public GearBonus {
        if (!(-LIMIT <= min && min <= max && max <= LIMIT)) {
            throw new IllegalArgumentException(
                    "A bonus must run from low to high, within a billion of zero, not from " + min + " to " + max);
        }
    }

    /** Whether each copy rolls its own. */
    public boolean isRange() {
        return min < max;
    }
}
