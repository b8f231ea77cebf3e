package dev.colonnade.gameplay.item.internal;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.item.ItemRefusal;
import dev.colonnade.gameplay.item.Rarity;
import dev.colonnade.gameplay.item.internal.bag.ContainerBehavior;
import dev.colonnade.gameplay.item.internal.bag.PickupBehavior;
import dev.colonnade.gameplay.text.TextLine;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** The kit's own words about items, for the export of a game that has any. */
public final class ItemWords {
    private static final List<String> WIDGETS = List.of(
            "Inventory",
            "Gear",
            "Loot",
            "Use",
            "Equip",
            "Move",
            "Drop",
            "Drop all",
            "Cancel",
            "Choose a slot",
            "Empty socket",
            "Take all",
            "Close");

    private ItemWords() {}

    static Stream<TextLine> lines() {
        return Stream.of(
                        Stream.of(PickupBehavior.PROMPT, ContainerBehavior.PROMPT),
                        WIDGETS.stream(),
                        Stream.of(Rarity.values()).map(Rarity::words),
                        Stream.of(ItemRefusal.values()).map(ItemRefusal::words))
                .flatMap(Function.identity())
                .map(text -> Texts.line(text, "the inventory", SourcePosition.CODE));
    }

    /** A stat's path as the player reads it, before translation: {@code moveSpeed} is "Move speed", and {@code vitals.health.max} "Health max". */
    public static String ofStat(String stat) {
        String words = stat.replaceFirst("^vitals\\.", "")
                .replaceAll("[._]|(?<=\\p{Ll})(?=\\p{Lu})", " ")
                .toLowerCase(Locale.ROOT);
        return words.isEmpty() ? words : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }
}
