package dev.colonnade.gameplay.item.internal.config;

import dev.colonnade.level.config.Located;
import java.util.List;

/** Named loot, each entry of which is rolled. */
public record LootTable(Located id, List<LootEntry> entries) {
    public LootTable {
        entries = List.copyOf(entries);
    }
}
