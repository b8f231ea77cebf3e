package dev.colonnade.gameplay.item;

import dev.colonnade.gameplay.text.TextLine;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a game's file says of its items, as for a shop or a tooltip of the game's own. Systems and behaviors take it as
 * {@code @Reads}, and any thread may call it. Lists are in the order written. An item that a save holds and the game no longer
 * defines is a plain one, called by its ID; an unknown gear slot or augmentation throws {@link IllegalArgumentException}.
 */
public interface ItemDefinitions {
    List<String> items();

    List<String> resources();

    List<String> gearSlots();

    List<String> augmentations();

    /** Of an item or a resource, as are the next five. */
    TextLine name(String id);

    TextLine description(String id);

    Rarity rarity(String id);

    /** Its own colour, or else its rarity's, as ARGB. */
    int color(String id);

    /** An image's path from the asset root. */
    Optional<String> icon(String id);

    /** How many of an item share a slot, or the most of a resource that one carrier holds. */
    int limit(String id);

    boolean isUsable(String item);

    /** The gear slots in which an item can be worn. */
    List<String> gearSlotsFor(String item);

    int augmentationSlots(String item);

    /** What one of a stack adds to each stat while it is worn, with its rolls and its augmentations, sorted by stat. */
    Map<String, Float> bonuses(ItemStack stack);

    TextLine gearSlotName(String gearSlot);

    TextLine augmentationName(String augmentation);

    /** The item that setting an augmentation uses up. */
    Optional<String> augmentationCost(String augmentation);

    /** Whether an augmentation suits that kind of item, however many a copy has already. */
    boolean fits(String augmentation, String item);
}
