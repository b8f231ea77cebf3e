package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.gameplay.actor.internal.ModelUrlLookup;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.simulation.Simulation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells which entities are of the kind of a placed object: of its class, with its model. The object itself may be gone. */
final class SameKind {
    private record Kind(@Nullable Class<?> type, String url) {}

    private final Simulation simulation;
    private final Placements placed;
    private final ModelUrlLookup looks;
    private final Map<String, List<Kind>> kinds = new HashMap<>();
    private final Set<Kind> written = new HashSet<>();

    SameKind(Simulation simulation, Placements placed) {
        this.simulation = simulation;
        this.placed = placed;
        looks = simulation.access(ModelUrlLookup.class);
    }

    /** Makes ready to be asked about an object. */
    void learn(String id) {
        if (kinds.isEmpty()) {
            placed.definitions().map(this::kindOf).forEach(written::add);
        }
        kinds.put(id, placed.withId(id).stream().map(this::kindOf).toList());
    }

    boolean isLike(long entity, String id) {
        if (!simulation.isAlive(entity)) {
            return false;
        }
        List<Kind> wanted = kinds.getOrDefault(id, List.of());
        Kind kind = new Kind(simulation.classOf(entity), looks.has(entity) ? looks.url(entity) : "");
        // A model that no file names is the class's own.
        return wanted.contains(written.contains(kind) ? kind : new Kind(kind.type, ""));
    }

    boolean isLike(EntityDefinition definition, String id) {
        return kinds.getOrDefault(id, List.of()).contains(kindOf(definition));
    }

    private Kind kindOf(EntityDefinition definition) {
        return new Kind(
                simulation.entityClasses().get(definition.entity().value()), Placements.text(definition, "url"));
    }
}
