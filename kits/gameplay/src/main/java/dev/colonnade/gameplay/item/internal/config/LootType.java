package dev.colonnade.gameplay.item.internal.config;

import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;

/** The definition of something that can be owned. */
public sealed interface LootType permits ItemType, ResourceType {
    Located id();

    TextLine name();

    TextLine description();

    ItemLook look();
}
