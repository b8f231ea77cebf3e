package dev.colonnade.gameplay.item.internal.config;

import dev.colonnade.gameplay.item.BagSettings;
import dev.colonnade.level.config.Located;
import java.util.List;

/**
 * The size of a bag, and what a player has when a level spawns it.
 *
 * @param bagSize the slots of each carrier that has no {@code bagSize} of its own
 * @param wears items that it has on, beside the contents of its bag
 * @param notices whether the HUD tells the player what it has got, and why something was refused
 */
public record InventoryConfig(int bagSize, List<LootEntry> contents, List<Located> wears, boolean notices) {
    public static final int MAX_BAG_SIZE = 1000;
    public static final InventoryConfig DEFAULTS = new InventoryConfig(24, List.of(), List.of(), true);

    public InventoryConfig {
        contents = List.copyOf(contents);
        wears = List.copyOf(wears);
        if (bagSize < 1 || bagSize > MAX_BAG_SIZE) {
            throw new IllegalArgumentException("A bag has 1 to " + MAX_BAG_SIZE + " slots, not " + bagSize);
        }
    }

    /** The slots of a carrier whose own {@link BagSettings#bagSize} is this. */
    public int sizeOf(int own) {
        return own > 0 ? Math.min(own, MAX_BAG_SIZE) : bagSize;
    }
}
