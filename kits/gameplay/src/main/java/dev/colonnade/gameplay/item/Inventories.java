package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.LiveService;
import dev.colonnade.gameplay.condition.Comparison;
import dev.colonnade.gameplay.condition.Fact;
import dev.colonnade.gameplay.condition.FactSource;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Tells what carriers own just now, with no garbage while that stays the same. Behaviors and once-a-step systems take it as
 * {@code @Reads}, and it answers between steps too. Any other entity, and one that is gone, owns nothing.
 */
public final class Inventories implements SimulationService, LiveService, FactSource {
    private static final int KEPT = 32;
    private static final Reading NOTHING = new Reading(Inventory.EMPTY, Map.of(), Map.of());

    private record Reading(Inventory inventory, Map<String, Long> totals, Map<String, Long> worn) {}

    /** They are found by their stamps, so a rollback cannot make one wrong. The one that was used last is first. */
    private final List<Reading> readings = new ArrayList<>();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private InventoryLookup lookup;

    Inventories() {}

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        lookup = simulation.access(InventoryLookup.class);
    }

    public Inventory of(long entity) {
        return read(entity).inventory;
    }

    /** How much it has of an item or a resource, worn or not. */
    public long count(long entity, String name) {
        return read(entity).totals.getOrDefault(name, 0L);
    }

    /** How many of an item it wears. */
    public long worn(long entity, String item) {
        return read(entity).worn.getOrDefault(item, 0L);
    }

    @Override
    public boolean passes(Comparison comparison, long actor, long self) {
        Fact fact = comparison.fact();
        return comparison.passes(
                (double) (fact.kind() == Fact.Kind.EQUIPPED ? worn(actor, fact.name()) : count(actor, fact.name())));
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
                Inventory.of(List.of(), inventory.gear(), Map.of()).totals()));
        return readings.getFirst();
    }
}
