package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.actor.Player;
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

/** Takes the {@link Traces} of a level as it is left, and puts them back in the first step after an arrival. */
final class Travel {
    private Travel() {}

    /** It takes nothing out of the level, which goes on if the transition fails. */
    static void leave(Simulation level) {
        long[] players = level.query(Filter.with(Player.class, Looter.class))
                .sortBySpawnOrder()
                .toArray();
        if (players.length == 0 || level.get(players[0], Traces.class).arriving()) {
            return;
        }
        Set<Long> travellers = LongStream.of(players).boxed().collect(Collectors.toSet());
        Map<Long, List<ItemStack>> gifts = new HashMap<>();
        List<Traces.Trace> left = new ArrayList<>();
        for (String id : level.resource(Rummaged.class).ids()) {
            left.add(traceOf(level, level.find(id), id));
        }
        for (long pickup :
                level.query(Filter.with(Pickup.class)).sortBySpawnOrder().toArray()) {
            Heap heap = level.get(pickup, Heap.class);
            if (!heap.dropped()) {
                continue;
            }
            level.access(HeapEditor.class).remembered(pickup, true);
            Traces.Trace trace = traceOf(level, pickup, "");
            if (travellers.contains(heap.owedTo())) {
                gifts.computeIfAbsent(heap.owedTo(), _ -> new ArrayList<>()).addAll(trace.stacks());
            } else {
                left.add(trace);
            }
        }
        for (long player : players) {
            Stream<Traces.Trace> elsewhere = level.get(player, Traces.class).heaps().stream()
                    .filter(trace -> !trace.level().equals(level.name()));

            level.set(
                    player,
                    new Traces(
                            Stream.concat(elsewhere, left.stream()).toList(),
                            true,
                            gifts.getOrDefault(player, List.of())));
        }
    }

    @EachStep
    static void arrive(
            @With(Looter.class) Query players,
            @With(Pickup.class) Query pickups,
            TracesEditor traces,
            HeapLookup heaps,
            KeepingOps keeping,
            RummagedRef rummaged,
            WorldOriginView origin,
            Entities entities,
            @Reads Spots spots,
            Commands commands,
            PositionCommands positions,
            InventoryCommands inventories,
            HeapCommands heapCommands) {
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
            Traces kept = traces.get(player);
            Set<String> ids = new LinkedHashSet<>(rummaged.ids());
            List<Traces.Trace> here = isRestored ? List.of() : kept.in(spots.level());
            isRestored |= !here.isEmpty();
            for (Traces.Trace trace : here) {
                long placed = trace.id().isEmpty() ? Entities.NONE : entities.find(trace.id());
                if (heaps.has(placed)) {
                    ids.add(trace.id());
                    keeping.storeBag(placed, new Bag(Bag.heapOf(trace.stacks()), Bag.HEAP, ItemCatalog.EMPTY));
                } else {
                    piles.leave(
                            trace.stacks(),
                            origin.get().local(trace.x(), trace.y(), trace.z()),
                            Heap.from(Entities.NONE));
                }
            }
            rummaged.ids(List.copyOf(ids));
            piles.leave(kept.owed(), spots.under(player), Heap.giftFor(player));
            traces.set(player, new Traces(kept.heaps(), false, List.of()));
        }
    }

    /**
     * Whether a pick-up would double what the arrivals bring: one in a level that was kept alive or not left after all, or the part of
     * its outfit that did not fit a player whom they have replaced.
     */
    private static boolean isStale(Heap heap, Entities entities) {
        return heap.remembered() || (heap.owedTo() != Entities.NONE && !entities.isAlive(heap.owedTo()));
    }

    private static Traces.Trace traceOf(Simulation level, long heap, String id) {
        if (!level.has(heap, Heap.class)) {
            return new Traces.Trace(level.name(), id, 0, 0, 0, List.of());
        }
        Vector3d at = level.resource(WorldOrigin.class)
                .absolute(level.service(Spots.class).of(heap));
        return new Traces.Trace(
                level.name(),
                id,
                at.x,
                at.y,
                at.z,
                level.get(heap, Inventory.class).stacks());
    }
}
