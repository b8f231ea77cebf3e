package dev.colonnade.gameplay.condition;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.LiveService;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Tests conditions against a simulation's state as it is just then: between steps, in a behavior or in a once-a-step system. */
public final class Facts implements SimulationService, LiveService {
    private final Map<Fact.Kind, Class<? extends FactSource>> types;
    private final Map<Fact.Kind, FactSource> sources = new EnumMap<>(Fact.Kind.class);

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Entities entities;

    private Facts(Map<Fact.Kind, Class<? extends FactSource>> types) {
        this.types = types;
    }

    /** A copy of the builder whose simulations have this service, which asks their services of these classes. */
    public static SimulationBuilder addTo(
            SimulationBuilder builder, Map<Fact.Kind, Class<? extends FactSource>> sources) {
        Map<Fact.Kind, Class<? extends FactSource>> types = Map.copyOf(sources);
        return builder.copy().ownService(Facts.class, () -> new Facts(types));
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        entities = simulation;
        types.forEach((kind, type) -> sources.put(kind, simulation.service(type)));
    }

    /**
     * Whether a condition passes.
     *
     * @param actor the player, or whoever else it is about
     * @param self the object that it belongs to, or {@link Entities#NONE}
     */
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
