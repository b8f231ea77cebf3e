package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;

/**
 * Marks a pick-up or a container.
 *
 * @param dropped whether it came from an entity, and not from the level
 * @param source that entity, or {@link Entities#NONE} if it was left on an earlier visit
 * @param owedTo the carrier whose gift it is, or {@link Entities#NONE}
 * @param shuns the player who dropped it, until that has stepped away
 * @param remembered whether a player who left the level has a {@link LeftLoot.Trace} of it
 */
@Component
public record LootPile(
        boolean dropped,
        @EntityRef long source,
        @EntityRef long owedTo,
        @EntityRef long shuns,
        boolean remembered) {
    public static LootPile from(long source) {
        return new LootPile(true, source, Entities.NONE, Entities.NONE, false);
    }

    public static LootPile giftFor(long carrier) {
        return new LootPile(true, carrier, carrier, Entities.NONE, false);
    }

    public static LootPile discardedBy(long carrier) {
        return new LootPile(true, carrier, Entities.NONE, carrier, false);
    }
}
