package dev.colonnade.physics.debug;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Json;
import dev.colonnade.physics.body.ShownCollider;
import dev.colonnade.physics.body.ShownColliderLookup;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.simulation.Chunks;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** Keeps how each entity's collider is to be drawn. It reads the entities' state only in the chunks where that changed. */
final class ColliderChoices {
    private static final System.Logger LOG = System.getLogger(ColliderDebug.class.getName());

    private static final class Choice {
        Json state = Json.NULL;

        boolean namesChecked;

        @Nullable
        DebugCollider how;
    }

    private final Simulation simulation;
    private final Chunks changed;
    private final ShownColliderLookup states;
    private final Map<Long, Choice> choices = new TreeMap<>();
    private final LongArrayList toRead = new LongArrayList();
    private final Consumer<ChunkView> collector = this::collect;

    /** The hash of a state that asks for nothing, once one has been seen. Reading those would only make garbage. */
    private OptionalLong blank = OptionalLong.empty();

    ColliderChoices(Simulation simulation) {
        this.simulation = simulation;
        changed = simulation.chunks(Filter.with(ShownCollider.class).changed(ShownCollider.class));
        states = simulation.access(ShownColliderLookup.class);
    }

    /** Holds until the entity's own state changes. */
    void override(long entity, @Nullable DebugCollider how) {
        Choice choice = new Choice();
        choice.state = states.has(entity) ? states.debugCollider(entity) : Json.NULL;
        choice.how = how;
        choices.put(entity, choice);
    }

    void update() {
        toRead.clear();
        changed.forEach(collector);
        for (int i = 0; i < toRead.size(); i++) {
            read(toRead.getLong(i));
        }
        if (!choices.isEmpty()) {
            choices.keySet().removeIf(entity -> !simulation.isAlive(entity));
        }
    }

    /** Those for which anything was chosen. */
    Set<Long> entities() {
        return choices.keySet();
    }

    /** Null if it is not to be drawn. A name that the collider lacks is warned of once. */
    @Nullable
    DebugCollider of(long entity, Part collider) {
        Choice choice = choices.get(entity);
        if (choice == null || choice.how == null) {
            return null;
        }
        if (!choice.namesChecked) {
            choice.namesChecked = true;
            Set<String> names = ColliderPen.namesIn(collider);
            choice.how.names().stream()
                    .filter(name -> !names.contains(name))
                    .forEach(name -> warn(entity, "its collider has no part '" + name + "'. " + advice(name, names)));
        }
        return choice.how;
    }

    private void collect(ChunkView chunk) {
        for (int row = 0; row < chunk.rows(); row++) {
            long hash = chunk.hash(ShownCollider.class, row);
            if (blank.isEmpty() && chunk.get(ShownCollider.class, row).equals(ShownCollider.DEFAULTS)) {
                blank = OptionalLong.of(hash);
            }
            boolean asks = blank.isEmpty() || hash != blank.getAsLong();
            if (asks || (!choices.isEmpty() && choices.containsKey(chunk.entity(row)))) {
                toRead.addLong(chunk.entity(row));
            }
        }
    }

    private void read(long entity) {
        Json state = states.debugCollider(entity);
        Choice former = choices.get(entity);
        if (state.equals(former == null ? Json.NULL : former.state)) {
            return;
        }
        Choice choice = new Choice();
        choice.state = state;
        choices.put(entity, choice);
        try {
            choice.how = DebugCollider.read(state).orElse(null);
        } catch (IllegalArgumentException e) {
            warn(entity, String.valueOf(e.getMessage()));
        }
    }

    private void warn(long entity, String problem) {
        LOG.log(System.Logger.Level.WARNING, "Cannot draw what is asked of " + simulation.id(entity) + ": " + problem);
    }

    private static String advice(String name, Set<String> names) {
        return names.isEmpty() ? "Its parts have no names." : Spelling.advice(name, names);
    }
}
