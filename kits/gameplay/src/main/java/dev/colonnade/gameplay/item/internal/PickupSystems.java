package dev.colonnade.gameplay.item.internal;

import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Without;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.actor.ExtentLookup;
import dev.colonnade.gameplay.actor.Inert;
import dev.colonnade.gameplay.actor.InertLookup;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.entity.InventoryBehaviorOps;
import dev.colonnade.gameplay.entity.Looter;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.gameplay.interaction.PlayerInteractEvents;
import dev.colonnade.gameplay.interaction.internal.entity.UseSettingsLookup;
import dev.colonnade.gameplay.internal.space.Space;
import dev.colonnade.gameplay.item.BagSettingsLookup;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.InventoryLookup;
import dev.colonnade.gameplay.item.InventoryView;
import dev.colonnade.gameplay.item.ItemRefusal;
import dev.colonnade.gameplay.item.ItemRefusedEmitter;
import dev.colonnade.gameplay.item.ItemResult;
import dev.colonnade.gameplay.item.LootOpenedEmitter;
import dev.colonnade.gameplay.item.PickupMode;
import dev.colonnade.gameplay.item.internal.bag.ContainerBehavior;
import dev.colonnade.gameplay.item.internal.bag.LootPileEditor;
import dev.colonnade.gameplay.item.internal.bag.LooterStateEditor;
import dev.colonnade.gameplay.item.internal.bag.PickupBehavior;
import dev.colonnade.gameplay.item.internal.bag.PickupSettingsLookup;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import dev.colonnade.physics.body.CharacterBodyLookup;
import dev.colonnade.scene.WorldTransforms;

/** Lets players take pick-ups and open containers. */
interface PickupSystems {
    /** From a player's box to a pick-up's origin, in metres. */
    float TOUCH_RANGE = 0.6f;

    /** How far past its range a container stays open, in metres. */
    float SLACK = 1;

    @EachStep
    static void use(
            PlayerInteractEvents uses,
            Entities entities,
            LooterStateEditor looting,
            InventoryBehaviorOps carrying,
            LootOpenedEmitter opened,
            ItemRefusedEmitter refused) {
        for (int i = 0; i < uses.eventCount(); i++) {
            long player = uses.entity(i);
            long object = uses.object(i);
            if (!looting.has(player) || !carrying.has(object)) {
                continue;
            }
            if (entities.hasBehavior(object, ContainerBehavior.class)) {
                looting.container(player, object);
                opened.emit(player, object);
            } else if (entities.hasBehavior(object, PickupBehavior.class)) {
                ItemRefusal refusal = carrying.transferAll(object, player).refusal();
                if (refusal != null) {
                    refused.emit(player, "", refusal);
                }
            }
        }
    }

    @EachStep
    static void touch(
            @With({Player.class, Looter.class}) Query players,
            @With(Pickup.class) @Without(Inert.class) Query pickups,
            LooterStateEditor looting,
            LootPileEditor heaps,
            PickupSettingsLookup taking,
            InventoryLookup inventories,
            BagSettingsLookup packing,
            VitalsLookup vitals,
            ExtentLookup extents,
            CharacterBodyLookup characters,
            InventoryBehaviorOps carrying,
            Entities entities,
            @Reads WorldTransforms transforms,
            @Writes Space space,
            ItemRefusedEmitter refused) {
        for (int p = 0; p < players.size(); p++) {
            long player = players.get(p);
            if (!isAlive(player, vitals) || !space.actor.set(player, transforms, extents, characters)) {
                continue;
            }
            long touched = 0;
            for (int i = 0; i < pickups.size(); i++) {
                long pickup = pickups.get(i);
                if (taking.takenBy(pickup) != PickupMode.TOUCH || !transforms.has(pickup)) {
                    continue;
                }
                boolean near = isNear(pickup, transforms, space);
                if (heaps.shuns(pickup) != player) {
                    touched += near ? GameRandom.derive(0, entities.serial(pickup)) : 0;
                } else if (!near) {
                    heaps.shuns(pickup, Entities.NONE);
                }
            }
            boolean arrives = touched != looting.touched(player);
            if (!arrives && (touched == 0 || looting.tried(player) == room(player, inventories, packing))) {
                continue;
            }
            ItemRefusal refusal = null;
            touched = 0;
            for (int i = 0; i < pickups.size(); i++) {
                long pickup = pickups.get(i);
                if (taking.takenBy(pickup) == PickupMode.TOUCH
                        && heaps.shuns(pickup) != player
                        && isNear(pickup, transforms, space)) {
                    ItemResult outcome = carrying.transferAll(pickup, player);
                    refusal = refusal == null ? outcome.refusal() : refusal;
                    touched += outcome.isDone() ? 0 : GameRandom.derive(0, entities.serial(pickup));
                }
            }
            looting.touched(player, touched);
            looting.tried(player, room(player, inventories, packing));
            if (arrives && refusal != null) {
                refused.emit(player, "", refusal);
            }
        }
    }

    @EachStep
    static void close(
            @With(Looter.class) Query players,
            LooterStateEditor looting,
            UseSettingsLookup handling,
            InertLookup inert,
            VitalsLookup vitals,
            ExtentLookup extents,
            CharacterBodyLookup characters,
            @Reads WorldTransforms transforms,
            @Writes Space space) {
        for (int p = 0; p < players.size(); p++) {
            long player = players.get(p);
            long container = looting.container(player);
            if (container != Entities.NONE
                    && !(handling.has(container)
                            && !inert.has(container)
                            && isAlive(player, vitals)
                            && space.actor.set(player, transforms, extents, characters)
                            && space.other.set(container, transforms, extents, characters)
                            && space.actor.reachTo(space.other) <= handling.range(container) + SLACK)) {
                looting.container(player, Entities.NONE);
            }
        }
    }

    @EachEntity
    @With(Pickup.class)
    @Changed(Inventory.class)
    static void sweep(long entity, InventoryView inventory, Commands commands) {
        if (inventory.stamp() == 0) {
            commands.despawn(entity);
        }
    }

    static boolean isAlive(long entity, VitalsLookup vitals) {
        return !vitals.has(entity) || vitals.healthCurrent(entity) > 0;
    }

    private static boolean isNear(long pickup, WorldTransforms transforms, Space space) {
        return transforms.has(pickup) && space.actor.distanceTo(transforms.position(pickup, space.to)) <= TOUCH_RANGE;
    }

    /** It differs whenever more might fit. */
    private static long room(long player, InventoryLookup inventories, BagSettingsLookup packing) {
        return inventories.stamp(player) + packing.bagSize(player);
    }
}
