package dev.colonnade.level.internal.state;

import dev.colonnade.asset.Asset;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.ecs.internal.value.FieldType;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.internal.read.Names;
import dev.colonnade.scene.Rotation;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an entity's state from YAML, each scalar as the type of its field. */
public final class StateReader {

    private static final Set<String> QUATERNION = Set.of("x", "y", "z", "w");

    private static final Set<String> SOUND = Stream.of(SoundConfig.class.getRecordComponents())
            .map(RecordComponent::getName)
            .collect(Collectors.toUnmodifiableSet());

    /** Null for a definition from code, whose paths start at the root. */
    private final @Nullable Asset file;

    private StateReader(@Nullable Asset file) {
        this.file = file;
    }

    public static Map<String, @Nullable Object> read(EntityDefinition definition, FieldType.Struct type) {
        StateReader reader = new StateReader(definition.file().orElse(null));
        return definition.configData().read(config -> reader.read(config, type, definition.mirrored()));
    }

    private Map<String, @Nullable Object> read(YamlValue config, FieldType.Struct type, boolean mirrored) {
        Map<String, @Nullable Object> state = fields(config, type);
        SteeringKeys.apply(config.map(), state);
        return mirrored ? Mirror.of(state) : state;
    }

    private static boolean isRotation(String name, @Nullable FieldType type) {
        FieldType present = type instanceof FieldType.OrNull nullable ? nullable.present() : type;
        return name.equals("rotation")
                && present instanceof FieldType.Struct struct
                && struct.fields().keySet().equals(QUATERNION);
    }

    /** A quaternion, or without {@code w} the angles of {@link Rotation#euler}. */
    private static Map<String, Float> rotation(YamlValue value) {
        YamlMap keys = value.map();
        float x = keys.get("x").number(0);
        float y = keys.get("y").number(0);
        float z = keys.get("z").number(0);
        Rotation turn =
                keys.get("w").isPresent() ? new Rotation(x, y, z, keys.get("w").number()) : Rotation.euler(x, y, z);
        if (turn.w() == 0 && x == 0 && y == 0 && z == 0) {
            value.error("must not be all zero. No turn is { w: 1 }.");
        }
        return Map.of("x", turn.x(), "y", turn.y(), "z", turn.z(), "w", turn.w());
    }

    /** An empty value sets a field that can be null to null, and leaves any other at its default. */
    private Map<String, @Nullable Object> fields(YamlValue value, FieldType.Struct struct) {
        YamlMap keys = value.map();
        Map<String, @Nullable Object> read = new LinkedHashMap<>();
        struct.fields().forEach((name, type) -> {
            boolean nullable = type instanceof FieldType.OrNull || type == FieldType.Plain.ANY;
            if (isRotation(name, type) && keys.get(name).isPresent()) {
                read.put(name, rotation(keys.get(name)));
            } else if (nullable ? keys.has(name) : keys.get(name).isPresent()) {
                read.put(name, convert(keys.get(name), type));
            }
        });
        if (file != null && read.containsKey("url") && struct.fields().keySet().equals(SOUND)) {
            read.put("url", Names.path(file, keys.get("url")));
        }
        return read;
    }

    private @Nullable Object convert(YamlValue value, FieldType type) {
        return switch (type) {
            case FieldType.Plain plain -> plain(value, plain);
            case FieldType.Whole whole -> value.whole(whole.min(), whole.max());
            case FieldType.Choice choice -> constant(value, choice.names());
            case FieldType.OrNull nullable -> value.isPresent() ? convert(value, nullable.present()) : null;
            case FieldType.Struct struct -> fields(value, struct);
            case FieldType.ListOf list -> {
                List<@Nullable Object> items = new ArrayList<>();
                value.list().forEach(item -> items.add(convert(item, list.element())));
                yield items;
            }
            case FieldType.MapOf map -> {
                Map<String, @Nullable Object> members = new LinkedHashMap<>();
                value.entries().forEach(entry -> members.put(entry.key(), convert(entry.value(), map.value())));
                yield members;
            }
        };
    }

    private static Object plain(YamlValue value, FieldType.Plain type) {
        return switch (type) {
            case BOOLEAN -> value.flag();
            case FLOAT -> value.number();
            case DOUBLE -> value.preciseNumber();
            case TEXT -> value.text();
            case ANY -> value.keep().json();
        };
    }

    /** {@code onGuard} and {@code on_guard} are both {@code ON_GUARD}. */
    private static String constant(YamlValue value, List<String> names) {
        String typed = value.text();
        List<String> alike = names.stream()
                .filter(name -> name.replace("_", "").equalsIgnoreCase(typed.replace("_", "")))
                .toList();
        if (alike.size() != 1 && !names.contains(typed)) {
            value.error("cannot be '" + typed + "'. " + Spelling.advice(typed, names));
        }
        return alike.size() == 1 ? alike.getFirst() : typed;
    }
}
