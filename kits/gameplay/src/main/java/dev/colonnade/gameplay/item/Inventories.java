package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.LiveService;
import java.util.List;

/**
 * Tells what carriers own just now, with no garbage while that stays the same. Behaviors and once-a-step systems take it as
 * {@code @Reads}, and it answers between steps too. Any other entity, and one that is gone, owns nothing.
 */
public interface Inventories extends LiveService {

    Inventory of(long entity);

    /** How much it has of an item or a resource, worn or not. */
    long count(long entity, String name);

    /** How many of an item it wears. */
    long worn(long entity, String item);

    /** The container that a player has open, or {@link Entities#NONE}. */
    long openContainer(long player);

    /** Whether it is a pick-up that an entity has left, and not one of the level's own. */
    boolean isDropped(long entity);

    /**
     * Makes so many of an item or a resource, or draws a table so many times, and rolls the bonuses of what comes out.
     *
     * @throws IllegalArgumentException if nothing has that name, the count is negative, or it could take more than 10,000 draws
     */
    List<ItemStack> roll(String loot, int count, GameRandom random);
}
