package dev.colonnade.gameplay.item;

import dev.colonnade.gameplay.text.Line;
import dev.colonnade.level.config.Located;

/** The definition of something that can be owned. */
public sealed interface Goods permits ItemType, ResourceType {
    Located id();

    Line name();

    Line description();

    ItemLook look();
}
