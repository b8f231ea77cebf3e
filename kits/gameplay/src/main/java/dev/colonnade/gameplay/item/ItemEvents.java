package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/** All are broadcast. Those of an inventory are emitted once it has changed, and not for what an entity is spawned with. */
public final class ItemEvents {
    /**
     * A carrier has more of an item, in its bag and its gear together.
     *
     * @param total how many it has now
     */
    @Event("item:added")
    public record ItemAdded(@EntityRef long entity, String item, long count, long total) {}

    /** It has fewer. */
    @Event("item:removed")
    public record ItemRemoved(@EntityRef long entity, String item, long count, long total) {}

    /** An item has come into a gear slot. */
    @Event("item:equipped")
    public record ItemEquipped(@EntityRef long entity, String item, String slot) {}

    /** An item has left one. */
    @Event("item:unequipped")
    public record ItemUnequipped(@EntityRef long entity, String item, String slot) {}

    /** An item's {@code onUse} has been started. */
    @Event("item:used")
    public record ItemUsed(@EntityRef long entity, String item) {}

    /** Once for each operation that changes what is worn. */
    @Event("gear:changed")
    public record GearChanged(@EntityRef long entity) {}

    /** Once for each operation that changes anything. It is the only one of these that a pick-up or a container emits. */
    @Event("inventory:changed")
    public record InventoryChanged(@EntityRef long entity) {}

    /** A carrier has more of a resource. */
    @Event("resource:gained")
    public record ResourceGained(@EntityRef long entity, String resource, long count, long total) {}

    /** It has less. */
    @Event("resource:spent")
    public record ResourceSpent(@EntityRef long entity, String resource, long count, long total) {}

    /** A pick-up has been dropped into the world by an entity. */
    @Event("loot:spawned")
    public record LootSpawned(
            @EntityRef long pickup, @EntityRef long source) {}

    /** A carrier has taken an item or a resource from a pick-up or a container, which may be gone by now. */
    @Event("loot:pickedUp")
    public record LootPickedUp(
            @EntityRef long entity, @EntityRef long source, String item, long count) {}

    /** A player has opened a container. */
    @Event("loot:opened")
    public record LootOpened(
            @EntityRef long entity, @EntityRef long container) {}

    /**
     * A request, a verb or a pick-up has come to nothing, or to less than all.
     *
     * @param item what it was about, or empty
     */
    @Event("item:refused")
    public record ItemRefused(@EntityRef long entity, String item, ItemRefusal refusal) {}

    /**
     * Input: the player of this index wants something done. It is checked in the step, so it may hold anything.
     *
     * @param slot of its bag or, for {@code TAKE}, of the open container
     * @param item what the player saw there, so that a late request does not hit something else
     * @param number the count for {@code DROP}, {@code TAKE} and {@code PUT}, and the other slot for {@code MOVE}
     * @param name the gear slot for {@code UNEQUIP}, and the augmentation for {@code AUGMENT}
     */
    @Event("item:request")
    public record ItemRequest(int player, Wish wish, int slot, String item, int number, String name) {}

    /** What an {@link ItemRequest} asks for. */
    public enum Wish {
        USE,
        EQUIP,
        UNEQUIP,
        MOVE,
        AUGMENT,
        DROP,
        TAKE,
        TAKE_ALL,
        /** Moves from the bag into the container. */
        PUT,
        /** Closes the container. */
        CLOSE
    }

    private ItemEvents() {}
}
