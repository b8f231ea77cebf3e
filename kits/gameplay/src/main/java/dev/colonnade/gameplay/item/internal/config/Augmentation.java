package dev.colonnade.gameplay.item.internal.config;

import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An improvement that is set into a piece of gear for good.
 *
 * @param bonuses none of which is a range
 * @param item one of which is used up to set it. With null it is free, and only code can set it.
 * @param fits the kinds of gear that take it; empty for all
 */
public record Augmentation(
        Located id,
        TextLine name,
        List<GearBonus> bonuses,
        @Nullable Located item,
        List<Located> fits) {
    public Augmentation {
        bonuses = List.copyOf(bonuses);
        fits = List.copyOf(fits);
        if (bonuses.stream().anyMatch(GearBonus::isRange)) {
            throw new IllegalArgumentException("The bonuses of the augmentation '" + id.value() + "' cannot be ranges");
        }
    }

    /** Whether it suits that kind of item, however many augmentations the item has. */
    public boolean fits(ItemType type) {
        Located slot = type.slot();
        return type.augmentationSlots() > 0
                && (fits.isEmpty()
                        || (slot != null
                                && fits.stream().anyMatch(kind -> kind.value().equals(slot.value()))));
    }
}
