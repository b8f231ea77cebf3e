package dev.colonnade.gameplay.item.internal;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.entity.Looter;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.InventoryCommands;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.internal.bag.Bag;
import dev.colonnade.gameplay.item.internal.bag.BagBehaviorOps;
import dev.colonnade.gameplay.item.internal.bag.ChangedPiles;
import dev.colonnade.gameplay.item.internal.bag.ChangedPilesRef;
import dev.colonnade.gameplay.item.internal.bag.DropPlaces;
import dev.colonnade.gameplay.item.internal.bag.LeftLoot;
import dev.colonnade.gameplay.item.internal.bag.LeftLootEditor;
import dev.colonnade.gameplay.item.internal.bag.LootPile;
import dev.colonnade.gameplay.item.internal.bag.LootPileCommands;
import dev.colonnade.gameplay.item.internal.bag.LootPileEditor;
import dev.colonnade.gameplay.item.internal.bag.LootPileLookup;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.scene.PositionCommands;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldOriginView;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Takes the {@link LeftLoot} of a level as it is left, and puts them back in the first step after an arrival. */
final class LeftLootSystems {
    private LeftLootSystems() {}

    /** It takes nothing out of the level, which goes on if the transition fails. */
    static void leave(Simulation level) {
        long[] players = level.query(Filter.with(Player.class, Looter.class))
                .sortBySpawnOrder()
                .toArray();
        if (players.length == 0 || level.get(players[0], LeftLoot.class).arriving()) {
            return;
        }
        Set<Long> travellers = LongStream.of(players).boxed().collect(Collectors.toSet());
        Map<Long, List<ItemStack>> gifts = new HashMap<>();
        List<LeftLoot.Trace> left = new ArrayList<>();
        for (String id : level.resource(ChangedPiles.class).ids()) {
            left.add(traceOf(level, level.find(id), id));
        }
        for (long pickup :
                level.query(Filter.with(Pickup.class)).sortBySpawnOrder().toArray()) {
            LootPile heap = level.get(pickup, LootPile.class);
            if (!heap.dropped()) {
                continue;
            }
            level.access(LootPileEditor.class).remembered(pickup, true);
            LeftLoot.Trace trace = traceOf(level, pickup, "");
            if (travellers.contains(heap.owedTo())) {
                gifts.computeIfAbsent(heap.owedTo(), _ -> new ArrayList<>()).addAll(trace.stacks());
            } else {
                left.add(trace);
            }
        }
        for (long player : players) {
            Stream<LeftLoot.Trace> elsewhere = level.get(player, LeftLoot.class).heaps().stream()
                    .filter(trace -> !trace.level().equals(level.name()));

            level.set(
                    player,
                    new LeftLoot(
                            Stream.concat(elsewhere, left.stream()).toList(),
                            true,
                            gifts.getOrDefault(player, List.of())));
        }
    }

    @EachStep
    static void arrive(
            @With(Looter.class) Query players,
            @With(Pickup.class) Query pickups,
            LeftLootEditor traces,
            LootPileLookup heaps,
            BagBehaviorOps keeping,
            ChangedPilesRef rummaged,
            WorldOriginView origin,
            Entities entities,
            @Reads DropPlaces spots,
            Commands commands,
            PositionCommands positions,
            InventoryCommands inventories,
            LootPileCommands heapCommands) {
        // Each player remembers all that was left, so that any of them may go. One account is enough.
        boolean isRestored = false;
        for (int p = 0; p < players.size(); p++) {
            long player = players.get(p);
            if (!traces.arriving(player)) {
                continue;
            }

            for (int i = 0; i < pickups.size(); i++) {
                if (isStale(heaps.get(pickups.get(i)), entities)) {
                    commands.despawn(pickups.get(i));
                }
            }
            Piles piles = new Piles(commands, positions, inventories, heapCommands);
            LeftLoot kept = traces.get(player);
            Set<String> ids = new LinkedHashSet<>(rummaged.ids());
            List<LeftLoot.Trace> here = isRestored ? List.of() : kept.in(spots.level());
            isRestored |= !here.isEmpty();
            for (LeftLoot.Trace trace : here) {
                long placed = trace.id().isEmpty() ? Entities.NONE : entities.find(trace.id());
                if (heaps.has(placed)) {
                    ids.add(trace.id());
                    keeping.storeBag(placed, new Bag(Bag.heapOf(trace.stacks()), Bag.HEAP, ItemCatalog.EMPTY));
                } else {
                    piles.leave(
                            trace.stacks(),
                            origin.get().local(trace.x(), trace.y(), trace.z()),
                            LootPile.from(Entities.NONE));
                }
            }
            rummaged.ids(List.copyOf(ids));
            piles.leave(kept.owed(), spots.under(player), LootPile.giftFor(player));
            traces.set(player, new LeftLoot(kept.heaps(), false, List.of()));
        }
    }

    /**
     * Whether a pick-up would double what the arrivals bring: one in a level that was kept alive or not left after all, or the part of
     * its outfit that did not fit a player whom they have replaced.
     */
    private static boolean isStale(LootPile heap, Entities entities) {
        return heap.remembered() || (heap.owedTo() != Entities.NONE && !entities.isAlive(heap.owedTo()));
    }

    private static LeftLoot.Trace traceOf(Simulation level, long heap, String id) {
        if (!level.has(heap, LootPile.class)) {
            return new LeftLoot.Trace(level.name(), id, 0, 0, 0, List.of());
        }
        Vector3d at = level.resource(WorldOrigin.class)
                .absolute(level.service(DropPlaces.class).of(heap));
        return new LeftLoot.Trace(
                level.name(),
                id,
                at.x,
                at.y,
                at.z,
                level.get(heap, Inventory.class).stacks());
    }
}
