package dev.colonnade.gameplay.condition.internal;

import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.HashMap;
import java.util.Map;

/** Tests the conditions that a game's code gives as texts, and keeps them parsed. */
final class WrittenConditions implements Facts, SimulationService {
    private static final int KEPT = 1024;

    private final Map<String, Condition> parsed = new HashMap<>();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Conditions conditions;

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        conditions = simulation.service(Conditions.class);
    }

    @Override
    public boolean holds(String condition, long actor, long self) {
        return conditions.holds(parse(condition), actor, self);
    }

    @Override
    public String words(String condition) {
        return parse(condition).words();
    }

    private Condition parse(String text) {
        if (parsed.size() > KEPT) {
            parsed.clear();
        }
        return parsed.computeIfAbsent(text, Condition::of);
    }
}
