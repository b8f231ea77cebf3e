package dev.colonnade.gameplay.item.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.HoldLookup;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.entity.InventoryBehaviorOps;
import dev.colonnade.gameplay.entity.Looter;
import dev.colonnade.gameplay.item.Inventories;
import dev.colonnade.gameplay.item.ItemEvents;
import dev.colonnade.gameplay.item.ItemRefusal;
import dev.colonnade.gameplay.item.ItemRefusedEmitter;
import dev.colonnade.gameplay.item.ItemRequestEvents;
import dev.colonnade.gameplay.item.ItemResult;
import dev.colonnade.gameplay.item.internal.bag.LooterStateEditor;
import dev.colonnade.gameplay.item.internal.config.Augmentation;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import org.jspecify.annotations.Nullable;

/** Checks what players ask for, and carries it out. */
interface RequestSystems {
    @EachStep
    static void grant(
            ItemRequestEvents requests,
            @With({Player.class, Looter.class}) Query players,
            PlayerLookup indices,
            HoldLookup holds,
            VitalsLookup vitals,
            LooterStateEditor looting,
            InventoryBehaviorOps carrying,
            @Reads Inventories inventories,
            @Reads ItemCatalog catalog,
            ItemRefusedEmitter refused) {
        for (int i = 0; i < requests.eventCount(); i++) {
            ItemEvents.ItemRequest request = new ItemEvents.ItemRequest(
                    requests.player(i),
                    requests.wish(i),
                    requests.slot(i),
                    requests.item(i),
                    requests.number(i),
                    requests.name(i));
            for (int p = 0; p < players.size(); p++) {
                long player = players.get(p);
                if (indices.index(player) != request.player()) {
                    continue;
                }
                boolean isFree =
                        PickupSystems.isAlive(player, vitals) && !(holds.has(player) && holds.reasons(player) != 0);
                ItemRefusal refusal = isFree || request.wish() == ItemEvents.Wish.CLOSE
                        ? objection(request, player, looting.container(player), inventories, catalog)
                        : ItemRefusal.BUSY;
                refusal = refusal == null
                        ? carryOut(request, player, looting, carrying).refusal()
                        : refusal;
                if (refusal != null) {
                    refused.emit(player, catalog.defines(request.item()) ? request.item() : "", refusal);
                }
            }
        }
    }

    /** What the operations cannot know: whether the player may ask for this, and still means the same item. */
    private static @Nullable ItemRefusal objection(
            ItemEvents.ItemRequest request, long player, long container, Inventories inventories, ItemCatalog catalog) {
        ItemEvents.Wish wish = request.wish();
        Augmentation augmentation = catalog.augmentations().get(request.name());
        boolean needsContainer =
                wish == ItemEvents.Wish.TAKE || wish == ItemEvents.Wish.TAKE_ALL || wish == ItemEvents.Wish.PUT;
        if (needsContainer && container == Entities.NONE) {
            return ItemRefusal.NO_CARRIER;
        } else if (wish == ItemEvents.Wish.AUGMENT && (augmentation == null || augmentation.item() == null)) {
            return ItemRefusal.UNKNOWN;
        }
        String there = switch (wish) {
            case USE, EQUIP, MOVE, AUGMENT, DROP, PUT ->
                inventories.of(player).slot(request.slot()).item();
            case UNEQUIP -> inventories.of(player).worn(request.name()).item();
            case TAKE -> inventories.of(container).slot(request.slot()).item();
            case TAKE_ALL, CLOSE -> request.item();
        };
        return there.equals(request.item()) ? null : ItemRefusal.NOT_THERE;
    }

    private static ItemResult carryOut(
            ItemEvents.ItemRequest request, long player, LooterStateEditor looting, InventoryBehaviorOps carrying) {
        return switch (request.wish()) {
            case USE -> carrying.useItem(player, request.slot());
            case EQUIP -> carrying.equip(player, request.slot());
            case UNEQUIP -> carrying.unequip(player, request.name());
            case MOVE -> carrying.swapSlots(player, request.slot(), request.number());
            case AUGMENT -> carrying.augment(player, request.slot(), request.name());
            case DROP -> carrying.dropItem(player, request.slot(), request.number());
            case TAKE -> carrying.transferSlot(looting.container(player), request.slot(), request.number(), player);
            case TAKE_ALL -> carrying.transferAll(looting.container(player), player);
            case PUT -> carrying.transferSlot(player, request.slot(), request.number(), looting.container(player));
            case CLOSE -> {
                looting.container(player, Entities.NONE);
                yield new ItemResult(null, 0, -1);
            }
        };
    }
}
