package dev.colonnade.gameplay.item.internal.config;

import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;

/**
 * A place in which one item is worn.
 *
 * @param accepts the {@linkplain ItemType#slot kind of gear} that fits. Several slots may accept one kind, as two hands do rings.
 */
public record GearSlot(Located id, TextLine name, String accepts) {}
