package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.item.internal.config.LootEntry;
import dev.colonnade.gameplay.item.internal.config.LootTable;
import dev.colonnade.level.config.Located;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What loot can come to at the most, through its tables. Each table is visited once. */
public final class LootReach {
    private final ItemCatalog catalog;
    private final Map<String, Double> drawsOfTables = new HashMap<>();

    public LootReach(ItemCatalog catalog) {
        this.catalog = catalog;
    }

    /** The most entries that rolling this one could visit, which is infinite if it reaches a table that holds itself. */
    public double draws(LootEntry entry) {
        Located name = entry.name();
        LootTable table = name == null ? null : catalog.lootTables().get(name.value());
        double each = table != null
                ? draws(table)
                : entry.oneOf().stream().mapToDouble(this::draws).max().orElse(0);
        return 1 + Math.max(1, entry.max()) * each;
    }

    public double draws(LootTable table) {
        String id = table.id().value();
        Double known = drawsOfTables.putIfAbsent(id, Double.POSITIVE_INFINITY);
        if (known != null) {
            return known;
        }
        double sum =
                Math.max(1, table.entries().stream().mapToDouble(this::draws).sum());
        drawsOfTables.put(id, sum);
        return sum;
    }

    /** The items that it can yield. */
    public Set<String> items(LootEntry entry) {
        Set<String> names = new LinkedHashSet<>();
        collect(entry, names);
        names.retainAll(catalog.items().keySet());
        return names;
    }

    private void collect(LootEntry entry, Set<String> names) {
        if (entry.chance() == 0 || entry.max() == 0) {
            return;
        }
        entry.oneOf().forEach(choice -> collect(choice, names));
        Located name = entry.name();
        if (name != null && names.add(name.value())) {
            Stream.ofNullable(catalog.lootTables().get(name.value()))
                    .flatMap(table -> table.entries().stream())
                    .forEach(inner -> collect(inner, names));
        }
    }

    /** The names in it and in its choices. */
    public static Stream<Located> names(LootEntry entry) {
        return Stream.concat(
                Stream.ofNullable(entry.name()), entry.oneOf().stream().flatMap(LootReach::names));
    }
}
