package dev.colonnade.gameplay.item.internal.config;

import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.level.config.Located;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link LootTable}. With neither a name nor choices it yields nothing, which suits one choice among others.
 *
 * @param name an item, a resource or a table
 * @param oneOf entries of which one is drawn, by their weights
 * @param min with {@code max}, how many there are of an item or a resource, or how often a table or the choices are drawn
 * @param chance from 0 to 1, that it yields anything
 */
public record LootEntry(@Nullable Located name, List<LootEntry> oneOf, int min, int max, float chance, float weight) {
    public LootEntry {
        oneOf = List.copyOf(oneOf);
        if (name != null && !oneOf.isEmpty()) {
            throw new IllegalArgumentException("Loot has a name or choices, not both");
        } else if (min < 0 || max < min) {
            throw new IllegalArgumentException(
                    "A count of loot must run upwards from 0 or more, not from " + min + " to " + max);
        }
        Amounts.atMost("A chance of loot", Amounts.notNegative("A chance of loot", chance), 1);
        Amounts.positive("A weight of loot", weight);
    }

    public static LootEntry of(String name, int count) {
        return new LootEntry(Located.of(name), List.of(), count, count, 1, 1);
    }
}
