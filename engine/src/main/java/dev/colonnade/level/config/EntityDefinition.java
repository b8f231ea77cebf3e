package dev.colonnade.level.config;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.ecs.Json;
import dev.colonnade.physics.debug.DebugCollider;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.yaml.YamlData;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What to spawn at a spawn point or an entity marker. A {@link dev.colonnade.level.Blueprint} checks it against a game's classes. */
public final class EntityDefinition {
    private final Located entity;
    private final @Nullable Located id;
    private final @Nullable String displayName;
    private final @Nullable List<String> tags;
    private final YamlData configData;
    private final boolean mirrored;
    private final @Nullable Asset file;
    private final @Nullable DebugCollider debugCollider;
    private final MaterialOverrides materialOverrides;

    private EntityDefinition(
            Located entity,
            @Nullable Located id,
            @Nullable String displayName,
            @Nullable List<String> tags,
            YamlData configData,
            boolean mirrored,
            @Nullable Asset file,
            @Nullable DebugCollider debugCollider,
            MaterialOverrides materialOverrides) {
        this.entity = entity;
        this.id = id;
        this.displayName = displayName;
        this.tags = tags == null ? null : List.copyOf(tags);
        this.configData = configData;
        this.mirrored = mirrored;
        this.file = file;
        this.debugCollider = debugCollider;
        this.materialOverrides = materialOverrides;
    }

    /** An entity with its class's defaults. */
    public static EntityDefinition of(String className) {
        return new EntityDefinition(
                new Located(className, SourcePosition.CODE),
                null,
                null,
                null,
                YamlData.EMPTY,
                false,
                null,
                null,
                MaterialOverrides.DEFAULTS);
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
                entity,
                id,
                displayName,
                tags,
                YamlData.of("config", Json.of(state)),
                mirrored,
                file,
                debugCollider,
                materialOverrides);
    }

    /** For one entity, which can then be found by that ID. */
    public EntityDefinition withId(String name) {
        return withId(Located.of(name));
    }

    EntityDefinition withId(Located name) {
        return new EntityDefinition(
                entity, name, displayName, tags, configData, mirrored, file, debugCollider, materialOverrides);
    }

    public EntityDefinition withDisplayName(String label) {
        return new EntityDefinition(
                entity, id, label, tags, configData, mirrored, file, debugCollider, materialOverrides);
    }

    public EntityDefinition withTags(String... names) {
        return new EntityDefinition(
                entity, id, displayName, List.of(names), configData, mirrored, file, debugCollider, materialOverrides);
    }

    public EntityDefinition withDebugCollider(DebugCollider how) {
        return new EntityDefinition(entity, id, displayName, tags, configData, mirrored, file, how, materialOverrides);
    }

    public EntityDefinition withMaterialOverrides(MaterialOverrides overrides) {
        return new EntityDefinition(
                entity, id, displayName, tags, configData, mirrored, file, debugCollider, overrides);
    }

    /** The name of an entity class. */
    public Located entity() {
        return entity;
    }

    /** The ID to give the entity, in place of a minted one. */
    public Optional<Located> id() {
        return Optional.ofNullable(id);
    }

    /** The value for the entity's {@code displayName} field. */
    public Optional<String> displayName() {
        return Optional.ofNullable(displayName);
    }

    /** Those that the entity starts with, in place of its class's. */
    public Optional<List<String>> tags() {
        return Optional.ofNullable(tags);
    }

    /** State to lay over the class's defaults. Its scalars take their types from the class's fields. */
    public YamlData configData() {
        return configData;
    }

    /** Whether the {@code position} and {@code rotation} in its state are left-handed. */
    public boolean mirrored() {
        return mirrored;
    }

    /** The level file that a sound's {@code url} in its state is relative to. Empty for the asset root. */
    public Optional<Asset> file() {
        return Optional.ofNullable(file);
    }

    public Optional<DebugCollider> debugCollider() {
        return Optional.ofNullable(debugCollider);
    }

    /** Those that the entity starts with, in place of its class's, unless there are none. */
    public MaterialOverrides materialOverrides() {
        return materialOverrides;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EntityDefinition that
                && entity.equals(that.entity)
                && Objects.equals(id, that.id)
                && Objects.equals(displayName, that.displayName)
                && Objects.equals(tags, that.tags)
                && configData.equals(that.configData)
                && mirrored == that.mirrored
                && Objects.equals(file, that.file)
                && Objects.equals(debugCollider, that.debugCollider)
                && materialOverrides.equals(that.materialOverrides);
    }

    @Override
    public int hashCode() {
        return Objects.hash(
                entity, id, displayName, tags, configData, mirrored, file, debugCollider, materialOverrides);
    }

    @Override
    public String toString() {
        return "EntityDefinition"
                + Arrays.asList(
                        entity, id, displayName, tags, configData, mirrored, file, debugCollider, materialOverrides);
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
                DebugCollider.read(keys.get("debugCollider")).orElse(null),
                MaterialOverridesReader.read(keys.get("materialOverrides")));
    }
}
