package dev.colonnade.gameplay.condition.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Hands each comparison of a condition to the service that knows its kind of fact. */
public final class FactRouter implements Conditions, SimulationService {
    private final Map<Fact.Kind, Class<? extends FactSource>> types;
    private final Map<Fact.Kind, FactSource> sources = new EnumMap<>(Fact.Kind.class);

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Entities entities;

    private FactRouter(Map<Fact.Kind, Class<? extends FactSource>> types) {
        this.types = types;
    }

    /** A copy of the builder whose simulations have this service, which asks their services of these classes. */
    public static SimulationBuilder addTo(
            SimulationBuilder builder, Map<Fact.Kind, Class<? extends FactSource>> sources) {
        Map<Fact.Kind, Class<? extends FactSource>> types = Map.copyOf(sources);
        return builder.copy()
                .ownService(Conditions.class, () -> new FactRouter(types))
                .ownService(Facts.class, WrittenConditions::new);
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        entities = simulation;
        types.forEach((kind, type) -> sources.put(kind, simulation.service(type)));
    }

    @Override
    public boolean holds(Condition condition, long actor, long self) {
        return switch (condition) {
            case Comparison one -> passes(one, actor, self);
            case Condition.All all -> !anyIs(false, all.parts(), actor, self);
            case Condition.Any any -> anyIs(true, any.parts(), actor, self);
            case Condition.Not not -> !holds(not.part(), actor, self);
        };
    }

    private boolean anyIs(boolean wanted, List<Condition> parts, long actor, long self) {
        for (int i = 0; i < parts.size(); i++) {
            if (holds(parts.get(i), actor, self) == wanted) {
                return true;
            }
        }
        return false;
    }

    private boolean passes(Comparison comparison, long actor, long self) {
        Fact fact = comparison.fact();
        FactSource source = sources.get(fact.kind());
        if (source == null) {
            throw new IllegalStateException(comparison.source() + ": nothing in this game knows '" + fact + "'");
        } else if (fact.object().isEmpty()) {
            return source.passes(comparison, actor, self);
        }
        long named = entities.find(fact.object());
        return source.passes(comparison, named, named);
    }
}
