package dev.colonnade.gameplay.item.internal;

import dev.colonnade.asset.SourcePosition;

/**
 * The checker's note that the game's data can yield an item, directly or through loot tables. Those of actions are noted in
 * {@link CatalogCheck#actions}, so the notes are complete for the sections that come after that one.
 *
 * @param where the place that gives, holds or drops it
 */
public record ItemSource(String item, Way way, SourcePosition where) {
    /** How it comes into the game. */
    public enum Way {
        /** Every player starts with it. */
        START,
        /** An entity of a level holds or wears it. */
        PLACED,
        /** An entity of a level drops it at its death. */
        DROPPED,
        /** By {@code giveItem} or {@code dropLoot}. */
        ACTION,
        /** Its definition says that the game's Java gives it. */
        CODE
    }
}
