package dev.colonnade.gameplay.item.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.gameplay.item.Inventories;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.InventoryLookup;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.internal.bag.InventoryStamps;
import dev.colonnade.gameplay.item.internal.bag.LootPileLookup;
import dev.colonnade.gameplay.item.internal.bag.LootRoller;
import dev.colonnade.gameplay.item.internal.bag.LooterStateLookup;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads inventories, and keeps the last few that were asked for. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
public final class InventoryCache implements Inventories, SimulationService {
    private static final int KEPT = 32;
    private static final Reading NOTHING = new Reading(Inventory.EMPTY, Map.of(), Map.of());

    private record Reading(Inventory inventory, Map<String, Long> totals, Map<String, Long> worn) {}

    /** They are found by their stamps, so a rollback cannot make one wrong. The one that was used last is first. */
    private final List<Reading> readings = new ArrayList<>();

    private final ItemCatalog catalog;
    private InventoryLookup lookup;
    private LooterStateLookup looters;
    private LootPileLookup piles;

    InventoryCache(ItemCatalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        lookup = simulation.access(InventoryLookup.class);
        looters = simulation.access(LooterStateLookup.class);
        piles = simulation.access(LootPileLookup.class);
    }

    @Override
    public Inventory of(long entity) {
        return read(entity).inventory;
    }

    @Override
    public long count(long entity, String name) {
        return read(entity).totals.getOrDefault(name, 0L);
    }

    @Override
    public long worn(long entity, String item) {
        return read(entity).worn.getOrDefault(item, 0L);
    }

    @Override
    public long openContainer(long player) {
        return looters.has(player) ? looters.container(player) : Entities.NONE;
    }

    @Override
    public boolean isDropped(long entity) {
        return piles.has(entity) && piles.dropped(entity);
    }

    @Override
    public List<ItemStack> roll(String loot, int count, GameRandom random) {
        return LootRoller.roll(catalog, loot, count, random);
    }

    private Reading read(long entity) {
        long stamp = lookup.has(entity) ? lookup.stamp(entity) : 0;
        if (stamp == 0) {
            return NOTHING;
        }
        for (int i = 0; i < readings.size(); i++) {
            if (readings.get(i).inventory.stamp() == stamp) {
                readings.addFirst(readings.remove(i));
                return readings.getFirst();
            }
        }
        if (readings.size() == KEPT) {
            readings.removeLast();
        }
        Inventory inventory = lookup.get(entity);
        readings.addFirst(new Reading(
                inventory,
                inventory.totals(),
                InventoryStamps.of(List.of(), inventory.gear(), Map.of()).totals()));
        return readings.getFirst();
    }
}
