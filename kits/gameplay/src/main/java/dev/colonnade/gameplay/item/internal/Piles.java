package dev.colonnade.gameplay.item.internal;

import dev.colonnade.ecs.Commands;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.InventoryCommands;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.internal.bag.Bag;
import dev.colonnade.gameplay.item.internal.bag.LootPile;
import dev.colonnade.gameplay.item.internal.bag.LootPileCommands;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionCommands;
import java.util.List;

/** The commands with which a system leaves pick-ups. */
record Piles(Commands commands, PositionCommands positions, InventoryCommands inventories, LootPileCommands heaps) {
    /** It leaves none if the stacks are empty. */
    void leave(List<ItemStack> stacks, Position at, LootPile heap) {
        Inventory pile = Bag.heapOf(stacks);
        if (pile.stamp() != 0) {
            long pickup = commands.spawn(Pickup.class);
            positions.set(pickup, at);
            inventories.set(pickup, pile);
            heaps.set(pickup, heap);
        }
    }
}
