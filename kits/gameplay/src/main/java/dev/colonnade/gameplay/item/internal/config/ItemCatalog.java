package dev.colonnade.gameplay.item.internal.config;

import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.gameplay.item.ItemStack;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A game's items, gear slots, augmentations, resources and loot tables, each by its ID and in the order written. Items, resources and
 * tables share their names, since any of them can stand as loot.
 */
public record ItemCatalog(
        Map<String, ItemType> items,
        Map<String, GearSlot> gearSlots,
        Map<String, Augmentation> augmentations,
        Map<String, ResourceType> resources,
        Map<String, LootTable> lootTables,
        InventoryConfig outfit)
        implements GameSection {
    public static final ItemCatalog EMPTY =
            new ItemCatalog(Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), InventoryConfig.DEFAULTS);

    public ItemCatalog {
        items = ordered(items);
        gearSlots = ordered(gearSlots);
        augmentations = ordered(augmentations);
        resources = ordered(resources);
        lootTables = ordered(lootTables);
    }

    /** Whether the game has nothing that can be owned. */
    public boolean isEmpty() {
        return items.isEmpty() && resources.isEmpty();
    }

    /** Whether the game defines this item or resource. */
    public boolean defines(String name) {
        return items.containsKey(name) || resources.containsKey(name);
    }

    /** The item or resource of a name. One that a save holds and the game no longer defines is a plain item, called by its ID. */
    public LootType goods(String name) {
        ResourceType resource = resources.get(name);
        return resource == null ? item(name) : resource;
    }

    /** Like {@link #goods}, for an item. */
    public ItemType item(String name) {
        ItemType item = items.get(name);
        return item == null ? ItemType.of(name.isBlank() ? "?" : name, name, Integer.MAX_VALUE) : item;
    }

    /**
     * What one of a stack adds to each stat while it is worn: its rolled bonuses, the low ends of the others, and those of its
     * augmentations. They are sorted by stat.
     */
    public Map<String, Float> bonuses(ItemStack stack) {
        Map<String, Float> sum = new TreeMap<>();
        item(stack.item()).bonuses().forEach(bonus -> sum.put(bonus.stat().value(), bonus.min()));
        sum.putAll(stack.bonuses());
        stack.augmentations().stream()
                .flatMap(id -> Stream.ofNullable(augmentations.get(id)))
                .flatMap(augmentation -> augmentation.bonuses().stream())
                .forEach(bonus -> sum.merge(bonus.stat().value(), bonus.min(), Float::sum));
        return sum;
    }

    private static <T> Map<String, T> ordered(Map<String, T> definitions) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(definitions));
    }
}
