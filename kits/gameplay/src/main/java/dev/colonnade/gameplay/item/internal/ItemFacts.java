package dev.colonnade.gameplay.item.internal;

import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.condition.internal.FactSource;
import dev.colonnade.gameplay.item.Inventories;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;

/** Answers for items, gear and resources. */
public final class ItemFacts implements FactSource, SimulationService {
    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Inventories inventories;

    ItemFacts() {}

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        inventories = simulation.service(Inventories.class);
    }

    @Override
    public boolean passes(Comparison comparison, long actor, long self) {
        Fact fact = comparison.fact();
        long count = fact.kind() == Fact.Kind.EQUIPPED
                ? inventories.worn(actor, fact.name())
                : inventories.count(actor, fact.name());
        return comparison.passes((double) count);
    }
}
