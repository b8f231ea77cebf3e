package dev.colonnade.gameplay.item.internal.config;

import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;

/**
 * Something that is counted and takes no slot, such as gold.
 *
 * @param max the most that one carrier holds
 */
public record ResourceType(Located id, TextLine name, TextLine description, ItemLook look, int max)
        implements LootType {
    public ResourceType {
        if (max < 1) {
            throw new IllegalArgumentException("The resource '" + id.value() + "' needs a max above 0, not " + max);
        }
    }
}
