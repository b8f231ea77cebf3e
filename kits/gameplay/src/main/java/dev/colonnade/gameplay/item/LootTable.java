package dev.colonnade.gameplay.item;

import dev.colonnade.level.config.Located;
import java.util.List;

/** Named loot, each entry of which is rolled. */
public record LootTable(Located id, List<LootEntry> entries) {
    public LootTable {
        entries = List.copyOf(entries);
    }

    public static LootTable of(String id, LootEntry... entries) {
        return new LootTable(Located.of(id), List.of(entries));
    }
}
