package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.level.config.Located;
import java.util.Locale;

/** What worn gear adds to a stat. Each copy of an item rolls its own between the ends, in whole numbers if both ends are whole. */
public record GearBonus(Located stat, float min, float max) {
    public static final float LIMIT = 1e9f;

    public GearBonus {
        if (!(-LIMIT <= min && min <= max && max <= LIMIT)) {
            throw new IllegalArgumentException(
                    "A bonus must run from low to high, within a billion of zero, not from " + min + " to " + max);
        }
    }

    public static GearBonus of(String stat, float amount) {
        return new GearBonus(Located.of(stat), amount, amount);
    }

    /** A stat's path as the player reads it, before translation: {@code moveSpeed} is "Move speed", and {@code vitals.health.max} "Health max". */
    public static String wordsOf(String stat) {
        String words = stat.replaceFirst("^vitals\\.", "")
                .replaceAll("[._]|(?<=\\p{Ll})(?=\\p{Lu})", " ")
                .toLowerCase(Locale.ROOT);
        return words.isEmpty() ? words : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    boolean isRange() {
        return min < max;
    }

    float roll(GameRandom random) {
        boolean whole = min == (int) min && max == (int) max;
        return whole ? random.wholeBetween((int) min, (int) max) : random.between(min, max);
    }
}
