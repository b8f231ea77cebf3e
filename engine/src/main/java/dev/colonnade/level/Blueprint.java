package dev.colonnade.level;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.behavior.BehaviorException;
import dev.colonnade.ecs.internal.value.FieldType;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.level.internal.state.OverridesBag;
import dev.colonnade.level.internal.state.StateReader;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.internal.EngineAccess;
import dev.colonnade.steering.internal.AgentPlaces;
import dev.colonnade.yaml.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An {@link EntityDefinition} that has been checked against a simulation's classes. Make it once, and spawn it at each marker. */
public final class Blueprint {
    private static final System.Logger LOG = System.getLogger(LevelConfig.class.getName());
    private static final String DISPLAY_NAME = "displayName";
    private static final String DEBUG_COLLIDER = "debugCollider";
    private static final String MATERIAL_OVERRIDES = "materialOverrides";

    private final Located entity;
    private final @Nullable Located id;
    private final Class<?> entityClass;
    private final Map<String, FieldType> fields;

    private final Json state;

    /** The components that the definition gives and the class lacks. */
    private final List<Record> extras;

    private Blueprint(
            Located entity,
            @Nullable Located id,
            Class<?> entityClass,
            Map<String, FieldType> fields,
            Json state,
            List<Record> extras) {
        this.id = id;
        this.fields = fields;
        this.entity = entity;
        this.entityClass = entityClass;
        this.state = state;
        this.extras = extras;
    }

    /**
     * Reads a definition's state as the types of its class's fields. It logs a warning for what the class has no use for.
     *
     * @throws AssetException with the file, line and column of an unknown class, or of each unknown or ill-fitting field
     */
    public static Blueprint of(EntityDefinition definition, Simulation simulation) {
        return of(definition, simulation, Map.of());
    }

    /**
     * Like {@link #of(EntityDefinition, Simulation)}, for entities that may be given more fields than their class has. The
     * definition may set those too. They are in {@link #state}, and {@link #spawn} leaves them out.
     */
    static Blueprint of(EntityDefinition definition, Simulation simulation, Map<String, FieldType> more) {
        Located entity = definition.entity();
        Class<?> entityClass = simulation.entityClasses().get(entity.value());
        if (entityClass == null) {
            throw new AssetException(
                    entity.source(),
                    "unknown entity class '" + entity.value() + "'. "
                            + Spelling.advice(
                                    entity.value(), simulation.entityClasses().keySet()));
        }
        SequencedMap<String, FieldType> own =
                simulation.service(EngineAccess.class).stateType(entity.value()).fields();
        SequencedMap<String, FieldType> all = new TreeMap<>(more);
        all.putAll(own);
        FieldType.Struct type = new FieldType.Struct(all);
        Map<String, @Nullable Object> state = StateReader.read(definition, type);
        definition.tags().ifPresent(tags -> state.put("tags", tags));
        if (all.containsKey(DISPLAY_NAME)) {
            definition.displayName().ifPresent(label -> state.put(DISPLAY_NAME, label));
        } else if (definition.displayName().isPresent()) {
            warn(entity, "'displayName' is ignored: " + entity.value() + " has no such field. Give it NamedBehavior.");
        }

        if (all.containsKey(DEBUG_COLLIDER)) {
            definition
                    .debugCollider()
                    .ifPresent(how -> state.put(DEBUG_COLLIDER, how.state().debugCollider()));
        } else if (definition.debugCollider().isPresent()) {
            warn(entity, "'debugCollider' is ignored: " + entity.value() + " has no body, and its node no collider.");
        }
        MaterialOverrides overrides = definition.materialOverrides();
        List<Record> extras = List.of();
        if (!overrides.equals(MaterialOverrides.DEFAULTS)) {
            if (!SceneEntity.class.isAssignableFrom(entityClass)) {
                throw new AssetException(
                        entity.source(), entity.value() + " has no materials to override. Make it extend SceneEntity.");
            } else if (own.containsKey(MATERIAL_OVERRIDES)) {
                state.put(MATERIAL_OVERRIDES, OverridesBag.of(overrides));
            } else {
                extras = List.of(overrides);
            }
        }
        return new Blueprint(entity, definition.id().orElse(null), entityClass, own, Json.of(state), extras);
    }

    public Class<?> entityClass() {
        return entityClass;
    }

    /** Whether the class's bag has a field or component of this name. */
    boolean hasField(String name) {
        return fields.containsKey(name);
    }

    /** The types of the fields and components of the class's bag. */
    Map<String, FieldType> fields() {
        return fields;
    }

    /** What the definition lays over the class's defaults, as fields of a state bag. */
    public Map<String, ?> state() {
        return state.asMap();
    }

    /** The state for a spawn group, whose members can be given only what their class has. */
    Json stateOfMembers() {
        if (!extras.isEmpty()) {
            throw new AssetException(
                    entity.source(),
                    "a spawn group's 'materialOverrides' need a class that has them. Add MaterialOverrides to the components of "
                            + entity.value() + ".");
        }
        return state;
    }

    /** A copy for scene entities with no parent, whose places, which a level file gives as absolute, count from an origin. */
    Blueprint measuredFrom(WorldOrigin origin) {
        return origin.equals(WorldOrigin.ZERO)
                ? this
                : new Blueprint(
                        entity, id, entityClass, fields, Json.of(AgentPlaces.local(state.asMap(), origin)), extras);
    }

    /** A new map of these fields, with the definition's laid over them. */
    Map<String, ?> stateOver(Map<String, ?> marker) {
        return overlay(marker, state());
    }

    /** The simulation's refusal of the state, with the definition's place. */
    AssetException blame(Throwable refusal) {
        return new AssetException(entity.source() + ": " + refusal.getMessage(), refusal);
    }

    /**
     * Spawns the entity, and returns its handle.
     *
     * @param marker more fields of the bag, such as a marker's {@code position} and {@code rotation}. Where the definition
     *     gives the same field, or a part of it, the definition wins.
     *
     * @throws AssetException with the definition's place, if the simulation refuses the state
     */
    public long spawn(Simulation simulation, Map<String, ?> marker) {
        return spawn(simulation, marker, List.of());
    }

    /** Like {@link #spawn(Simulation, Map)}, with components and states that the entity gets whether its class has them or not. */
    long spawn(Simulation simulation, Map<String, ?> marker, List<? extends Record> values) {
        Map<String, ?> bag = stateOver(marker);
        bag.keySet().removeIf(field -> !hasField(field) && !marker.containsKey(field));
        if (id != null && simulation.find(id.value()) != Entities.NONE) {
            throw new AssetException(
                    id.source(),
                    "two entities would have the ID '" + id.value()
                            + "'. An ID suits only a definition with one marker, and nothing else may have that name.");
        }
        try {
            Record[] given = Stream.concat(values.stream(), extras.stream()).toArray(Record[]::new);
            return id == null
                    ? simulation.spawn(entity.value(), bag, given)
                    : simulation.spawn(entity.value(), bag, id.value(), given);
        } catch (IllegalArgumentException e) {
            throw blame(e);
        } catch (BehaviorException e) {
            throw e.getCause() instanceof IllegalArgumentException ? blame(e) : e;
        }
    }

    private static Map<String, ?> overlay(Map<?, ?> under, Map<?, ?> over) {
        Map<String, @Nullable Object> merged = new LinkedHashMap<>();
        under.forEach((key, value) -> merged.put((String) key, value));
        over.forEach((key, value) -> merged.put(
                (String) key,
                under.get(key) instanceof Map<?, ?> base && value instanceof Map<?, ?> part
                        ? overlay(base, part)
                        : value));
        return merged;
    }

    private static void warn(Located entity, String problem) {
        LOG.log(System.Logger.Level.WARNING, entity.source() + ": " + problem);
    }
}
