package dev.colonnade.gameplay.item.internal.config;

import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that takes a slot of a bag.
 *
 * @param stackSize how many share a slot
 * @param slot the kind of gear that it is, which a {@link GearSlot} accepts; null if it cannot be worn
 * @param onUse its actor and its object are the user. With no actions the item cannot be used.
 * @param reusable whether it outlasts a use
 * @param givenByCode tells the checker that the game's Java gives it
 */
public record ItemType(
        Located id,
        TextLine name,
        TextLine description,
        ItemLook look,
        int stackSize,
        @Nullable Located slot,
        List<GearBonus> bonuses,
        int augmentationSlots,
        Script onUse,
        boolean reusable,
        boolean givenByCode)
        implements LootType {
    public static final int MAX_AUGMENTATIONS = 16;

    public ItemType {
        bonuses = List.copyOf(bonuses);
        if (stackSize < 1 || augmentationSlots < 0 || augmentationSlots > MAX_AUGMENTATIONS) {
            throw new IllegalArgumentException(
                    "The item '%s' needs a stack size above 0 and 0 to %d augmentation slots, not %d and %d"
                            .formatted(id.value(), MAX_AUGMENTATIONS, stackSize, augmentationSlots));
        }
    }

    /** One that does nothing but be owned, and that code may give. */
    public static ItemType of(String id, String name, int stackSize) {
        return new ItemType(
                Located.of(id),
                TextLine.of("items." + id, name),
                TextLine.of("items." + id + ".description", ""),
                ItemLook.DEFAULTS,
                stackSize,
                null,
                List.of(),
                0,
                Script.NONE,
                false,
                true);
    }
}
