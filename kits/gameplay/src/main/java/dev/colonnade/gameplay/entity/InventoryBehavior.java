package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.item.Inventories;
import dev.colonnade.gameplay.item.InventoryView;
import dev.colonnade.gameplay.item.ItemRefusal;
import dev.colonnade.gameplay.item.ItemResult;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.ItemUsedEmitter;
import dev.colonnade.gameplay.item.LootPickedUpEmitter;
import dev.colonnade.gameplay.item.internal.bag.Bag;
import dev.colonnade.gameplay.item.internal.bag.BagBehaviorOps;
import dev.colonnade.gameplay.item.internal.bag.Gear;
import dev.colonnade.gameplay.item.internal.bag.LootPile;
import dev.colonnade.gameplay.item.internal.bag.LootReach;
import dev.colonnade.gameplay.item.internal.bag.LootRoller;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.item.internal.config.ItemType;
import dev.colonnade.gameplay.item.internal.config.LootEntry;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The operations of a {@link Carrier}. None duplicates or loses an item, and each tells in its {@link ItemResult} why it was refused. */
@Behavior
public final class InventoryBehavior {
    /** Puts in all of a stack of an item or a resource, or none of it. */
    @Op
    ItemResult addStack(BagBehaviorOps keeping, Self self, ItemStack stack) {
        return change(keeping, self, bag -> {
            if (!bag.catalog.defines(stack.item()) || stack.isEmpty()) {
                return Bag.refused(stack.isEmpty() ? ItemRefusal.OUT_OF_RANGE : ItemRefusal.UNKNOWN);
            }
            return bag.put(stack).isEmpty() ? bag.done(stack.count()) : Bag.refused(bag.noRoomFor(stack));
        });
    }

    /** Puts in what fits, which the outcome counts, and leaves the rest as a pick-up at its feet. */
    @Op
    ItemResult giveStacks(BagBehaviorOps keeping, Self self, List<ItemStack> stacks) {
        Bag bag = keeping.openBag(self.entity());
        if (!stacks.stream().allMatch(stack -> stack.isEmpty() || bag.catalog.defines(stack.item()))) {
            return Bag.refused(ItemRefusal.UNKNOWN);
        }
        List<ItemStack> rest = stacks.stream().map(bag::put).toList();
        keeping.spill(self.entity(), rest, LootPile.giftFor(self.entity()));
        keeping.storeBag(self.entity(), bag);
        return bag.done(count(stacks) - count(rest));
    }

    /** {@linkplain Inventories#roll Rolls} an item, a resource or a table, and gives what comes out as {@code giveStacks} does. */
    @Op
    ItemResult giveLoot(
            BagBehaviorOps keeping, Self self, @Reads ItemCatalog catalog, GameRandom random, String loot, int count) {
        if (!catalog.defines(loot) && !catalog.lootTables().containsKey(loot)) {
            return Bag.refused(ItemRefusal.UNKNOWN);
        } else if (count < 1 || new LootReach(catalog).draws(LootEntry.of(loot, count)) > LootRoller.MAX_DRAWS) {
            return Bag.refused(ItemRefusal.OUT_OF_RANGE);
        }
        return giveStacks(keeping, self, LootRoller.roll(catalog, loot, count, random));
    }

    /** Takes so many of an item or a resource out of the game, or none if it has fewer. What is worn goes last. */
    @Op
    ItemResult takeAway(BagBehaviorOps keeping, Self self, String name, int count) {
        return change(keeping, self, bag -> {
            if (count < 1) {
                return Bag.refused(ItemRefusal.OUT_OF_RANGE);
            }
            return Gear.surrender(bag, name, bag.take(name, count)) == 0
                    ? bag.done(count)
                    : Bag.refused(ItemRefusal.NOT_ENOUGH);
        });
    }

    /** Takes so many from a slot out of the game. */
    @Op
    ItemResult removeFromSlot(BagBehaviorOps keeping, Self self, int slot, int count) {
        return change(keeping, self, bag -> {
            ItemRefusal lack = bag.lack(slot, count);
            return lack == null ? bag.done(bag.take(slot, count).count()) : Bag.refused(lack);
        });
    }

    /** Swaps two slots or, if their stacks are alike and the second has room, moves what fits onto that. */
    @Op
    ItemResult swapSlots(BagBehaviorOps keeping, Self self, int from, int to) {
        return change(keeping, self, bag -> bag.swap(from, to));
    }

    /** Empties the slots, and returns what they held. Gear and resources stay. */
    @Op
    List<ItemStack> clearBag(BagBehaviorOps keeping, Self self) {
        Bag bag = keeping.openBag(self.entity());
        List<ItemStack> held =
                bag.slots.stream().filter(stack -> !stack.isEmpty()).toList();
        bag.slots.clear();
        keeping.storeBag(self.entity(), bag);
        return held;
    }

    /** Wears one item of a slot, in an empty gear slot if one accepts it. What it replaces goes into the bag. */
    @Op
    ItemResult equip(BagBehaviorOps keeping, Self self, int slot) {
        return change(keeping, self, bag -> Gear.equip(bag, slot));
    }

    @Op
    ItemResult unequip(BagBehaviorOps keeping, Self self, String gearSlot) {
        return change(keeping, self, bag -> Gear.unequip(bag, gearSlot));
    }

    /** Sets an augmentation into one item of a slot, and uses up the augmentation's own item. */
    @Op
    ItemResult augment(BagBehaviorOps keeping, Self self, int slot, String augmentation) {
        return change(keeping, self, bag -> Gear.augment(bag, slot, augmentation));
    }

    /** Starts the {@code onUse} of a slot's item, and uses one up unless it is reusable. */
    @Op
    ItemResult useItem(BagBehaviorOps keeping, Self self, RunActionsEmitter run, ItemUsedEmitter used, int slot) {
        return change(keeping, self, bag -> {
            ItemType type = bag.catalog.item(bag.slot(slot).item());
            ItemRefusal lack = bag.lack(slot, 1);
            if (lack != null || type.onUse().isEmpty()) {
                return Bag.refused(Objects.requireNonNullElse(lack, ItemRefusal.NOT_USABLE));
            }
            run.emit(type.onUse().actions(), self.entity(), self.entity());
            used.emit(self.entity(), type.id().value());
            return bag.done(bag.take(slot, type.reusable() ? 0 : 1).count());
        });
    }

    /** Leaves so many from a slot as a pick-up at its feet, which it does not take again until it has stepped away. */
    @Op
    ItemResult dropItem(BagBehaviorOps keeping, Self self, int slot, int count) {
        return change(keeping, self, bag -> {
            ItemRefusal lack = bag.lack(slot, count);
            if (lack != null) {
                return Bag.refused(lack);
            }
            keeping.spill(self.entity(), List.of(bag.take(slot, count)), LootPile.discardedBy(self.entity()));
            return bag.done(count);
        });
    }

    /** Hands so many from a slot to another carrier, at any distance. What does not fit stays. */
    @Op
    ItemResult transferSlot(
            BagBehaviorOps keeping, Self self, LootPickedUpEmitter pickedUp, int slot, int count, long receiver) {
        return transfer(keeping, self, pickedUp, receiver, (mine, theirs) -> {
            ItemRefusal lack = mine.lack(slot, count);
            return lack == null ? mine.hand(slot, count, theirs) : Bag.refused(lack);
        });
    }

    /** The same for all its slots and resources. */
    @Op
    ItemResult transferAll(BagBehaviorOps keeping, Self self, LootPickedUpEmitter pickedUp, long receiver) {
        return transfer(keeping, self, pickedUp, receiver, Bag::handAll);
    }

    /** How much it has of an item or a resource, worn or not. */
    @Op
    long countOf(Self self, @Reads Inventories inventories, String name) {
        return inventories.count(self.entity(), name);
    }

    /** What all that it wears adds to each stat. */
    @Op
    Map<String, Float> equippedBonuses(InventoryView inventory, @Reads ItemCatalog catalog) {
        return Gear.bonuses(inventory.gear(), catalog);
    }

    private static ItemResult change(BagBehaviorOps keeping, Self self, Function<Bag, ItemResult> operation) {
        Bag bag = keeping.openBag(self.entity());
        ItemResult outcome = operation.apply(bag);
        if (outcome.isDone()) {
            keeping.storeBag(self.entity(), bag);
        }
        return outcome;
    }

    private static ItemResult transfer(
            BagBehaviorOps keeping,
            Self self,
            LootPickedUpEmitter pickedUp,
            long receiver,
            BiFunction<Bag, Bag, ItemResult> operation) {
        if (receiver == self.entity() || !keeping.has(receiver)) {
            return Bag.refused(ItemRefusal.NO_CARRIER);
        }
        Bag mine = keeping.openBag(self.entity());
        Bag theirs = keeping.openBag(receiver);
        Map<String, Long> before = mine.inventory().totals();
        ItemResult outcome = operation.apply(mine, theirs);
        keeping.storeBag(self.entity(), mine);
        keeping.storeBag(receiver, theirs);
        if (mine.isHeap()) {
            Map<String, Long> after = mine.inventory().totals();
            before.forEach((name, had) -> {
                long taken = had - after.getOrDefault(name, 0L);
                if (taken > 0) {
                    pickedUp.emit(receiver, self.entity(), name, taken);
                }
            });
        }
        return outcome;
    }

    private static long count(List<ItemStack> stacks) {
        return stacks.stream().mapToLong(ItemStack::count).sum();
    }
}
