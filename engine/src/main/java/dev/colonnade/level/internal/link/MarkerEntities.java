package dev.colonnade.level.internal.link;

import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Resource;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The entities that a level's markers spawned, in spawn order. It is state, so that a restored level knows them too. */
@Resource
public record MarkerEntities(List<Entry> entries) {
    /** {@code spawn} is the key of a spawn point, and null for an entity marker. */
    public record Entry(@Nullable String spawn, @EntityRef long entity) {}

    /** The live ones among some of them. */
    public static long[] in(Simulation simulation, Predicate<Entry> which) {
        return simulation.resource(MarkerEntities.class).entries().stream()
                .filter(which)
                .mapToLong(Entry::entity)
                .filter(simulation::isAlive)
                .toArray();
    }
}
