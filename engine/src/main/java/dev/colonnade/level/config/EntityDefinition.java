package dev.colonnade.level.config;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.ecs.Json;
import dev.colonnade.physics.debug.DebugCollider;
import dev.colonnade.yaml.YamlData;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What to spawn at a spawn point or an entity marker. A {@link dev.colonnade.level.Blueprint} checks it against a game's classes.
 *
 * @param entity the name of an entity class
 * @param id the ID to give the entity, or null for a minted one
 * @param displayName the value for the entity's {@code displayName} field, or null
 * @param tags those that the entity starts with, in place of its class's; null keeps the class's
 * @param configData state to lay over the class's defaults. Its scalars take their types from the class's fields.
 * @param mirrored whether the {@code position} and {@code rotation} in that state are left-handed
 * @param file the level file that a sound's {@code url} in that state is relative to, or null for the asset root
 */
public record EntityDefinition(
        Located entity,
        @Nullable Located id,
        @Nullable String displayName,
        @Nullable List<String> tags,
        YamlData configData,
        boolean mirrored,
        @Nullable Asset file,
        @Nullable DebugCollider debugCollider) {
    public EntityDefinition {
        tags = tags == null ? null : List.copyOf(tags);
    }

    /** An entity with its class's defaults. */
    public static EntityDefinition of(String className) {
        return new EntityDefinition(
                new Located(className, SourcePosition.CODE), null, null, null, YamlData.EMPTY, false, null, null);
    }

    /** The state with the {@linkplain YamlData#json types that it looks like}. It is made on each call. */
    public Json config() {
        return configData.json();
    }

    /** Sets a field of the state to anything that {@link Json#of} takes. */
    public EntityDefinition with(String field, @Nullable Object value) {
        Json before = config();
        Map<String, @Nullable Object> state = new LinkedHashMap<>();
        if (before.value() != null) {
            state.putAll(before.asMap());
        }
        state.put(field, value);
        return new EntityDefinition(
                entity, id, displayName, tags, YamlData.of("config", Json.of(state)), mirrored, file, debugCollider);
    }

    /** For one entity, which can then be found by that ID. */
    public EntityDefinition withId(Located name) {
        return new EntityDefinition(entity, name, displayName, tags, configData, mirrored, file, debugCollider);
    }

    public EntityDefinition withDisplayName(String label) {
        return new EntityDefinition(entity, id, label, tags, configData, mirrored, file, debugCollider);
    }

    public EntityDefinition withTags(String... names) {
        return new EntityDefinition(entity, id, displayName, List.of(names), configData, mirrored, file, debugCollider);
    }

    public EntityDefinition withDebugCollider(DebugCollider how) {
        return new EntityDefinition(entity, id, displayName, tags, configData, mirrored, file, how);
    }

    /** One of {@code spawns} or {@code entities}, which may give an ID. */
    static EntityDefinition readMarked(YamlValue value, Values values) {
        YamlValue id = value.map().get("id");
        EntityDefinition definition = read(value, values);
        return id.isPresent() ? definition.withId(Values.located(id)) : definition;
    }

    static EntityDefinition read(YamlValue value, Values values) {
        YamlMap keys = value.map();
        return new EntityDefinition(
                Values.located(keys.get("entity")),
                null,
                Values.optional(keys.get("displayName"), YamlValue::text),
                Values.optional(keys.get("tags"), Values::names),
                Values.data(keys.get("config")),
                values.mirrored(),
                values.file(),
                DebugCollider.read(keys.get("debugCollider")).orElse(null));
    }
}
