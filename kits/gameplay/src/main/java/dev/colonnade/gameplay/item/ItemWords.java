package dev.colonnade.gameplay.item;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.gameplay.text.Texts;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The kit's own words about items, for the export of a game that has any. */
final class ItemWords {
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
}
