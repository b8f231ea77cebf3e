package dev.colonnade.gameplay.item.internal;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Reads;
import dev.colonnade.gameplay.actor.PlayerLookup;
import dev.colonnade.gameplay.entity.InventoryBehaviorOps;
import dev.colonnade.gameplay.item.InventoryCommands;
import dev.colonnade.gameplay.item.ItemRefusal;
import dev.colonnade.gameplay.item.ItemRefusedEmitter;
import dev.colonnade.gameplay.item.ItemResult;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.internal.bag.Bag;
import dev.colonnade.gameplay.item.internal.bag.BagBehaviorOps;
import dev.colonnade.gameplay.item.internal.bag.DropPlaces;
import dev.colonnade.gameplay.item.internal.bag.DropsLookup;
import dev.colonnade.gameplay.item.internal.bag.LootPile;
import dev.colonnade.gameplay.item.internal.bag.LootPileCommands;
import dev.colonnade.gameplay.item.internal.bag.LootRoller;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.script.ActionRunEvents;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.EntityDeathEvents;
import dev.colonnade.scene.PositionCommands;
import java.util.ArrayList;
import java.util.List;

/** Carries out the verbs, and leaves what is dropped in the world. */
interface LootSystems {
    @EachStep
    static void obey(ActionRunEvents actions, InventoryBehaviorOps carrying, ItemRefusedEmitter refused) {
        for (int i = 0; i < actions.eventCount(); i++) {
            Verb verb = actions.verb(i);
            boolean gives = verb == Verb.GIVE_ITEM || verb == Verb.GIVE_RESOURCE;
            if (!gives && verb != Verb.TAKE_ITEM && verb != Verb.TAKE_RESOURCE) {
                continue;
            }
            long entity = actions.object(i);
            String name = actions.name(i);
            ItemResult outcome = !carrying.has(entity)
                    ? Bag.refused(ItemRefusal.NO_CARRIER)
                    : gives
                            ? carrying.giveLoot(entity, name, count(actions, i))
                            : carrying.takeAway(entity, name, count(actions, i));
            ItemRefusal refusal = outcome.refusal();
            if (refusal != null && entity != Entities.NONE) {
                refused.emit(entity, name, refusal);
            }
        }
    }

    @EachStep
    static void dropLoot(
            ActionRunEvents actions,
            @Reads ItemCatalog catalog,
            @Reads DropPlaces spots,
            GameRandom random,
            Commands commands,
            PositionCommands positions,
            InventoryCommands inventories,
            LootPileCommands heaps) {
        for (int i = 0; i < actions.eventCount(); i++) {
            long source = spots.hasPlace(actions.object(i)) ? actions.object(i) : actions.actor(i);
            if (actions.verb(i) == Verb.DROP_LOOT && spots.hasPlace(source)) {
                new Piles(commands, positions, inventories, heaps)
                        .leave(
                                LootRoller.roll(catalog, actions.name(i), count(actions, i), random),
                                spots.under(source),
                                LootPile.from(source));
            }
        }
    }

    @EachStep
    static void dropAtDeath(
            EntityDeathEvents deaths,
            DropsLookup drops,
            PlayerLookup players,
            BagBehaviorOps keeping,
            @Reads ItemCatalog catalog,
            @Reads DropPlaces spots,
            GameRandom random,
            Commands commands,
            PositionCommands positions,
            InventoryCommands inventories,
            LootPileCommands heaps) {
        for (int i = 0; i < deaths.eventCount(); i++) {
            long dead = deaths.entity(i);
            List<ItemStack> left = new ArrayList<>();
            if (keeping.has(dead) && !players.has(dead)) {
                Bag bag = keeping.openBag(dead);
                left.addAll(bag.takeEverything());
                keeping.storeBag(dead, bag);
            }
            if (drops.has(dead)) {
                left.addAll(LootRoller.roll(catalog, LootRoller.entries(drops.drops(dead)), random));
            }
            if (!left.isEmpty()) {
                new Piles(commands, positions, inventories, heaps).leave(left, spots.under(dead), LootPile.from(dead));
            }
        }
    }

    private static int count(ActionRunEvents actions, int index) {
        return Float.isNaN(actions.number(index)) ? 1 : (int) actions.number(index);
    }
}
