package dev.colonnade.ecs.internal.value;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns stored values into the trees of {@link Json}. A number that JSON lacks becomes a string, such as "NaN". */
public final class ToJson {
    private final @Nullable Entities entities;
    private final Encoded source;
    private int next;

    private ToJson(@Nullable Entities entities, Encoded source) {
        this.entities = entities;
        this.source = source;
    }

    /** The tree of the value whose leaves these are. Without {@code entities}, every reference is null. */
    public static @Nullable Object of(Shape shape, Encoded leaves, @Nullable Entities entities) {
        return new ToJson(entities, leaves).fromLeaves(shape);
    }

    private @Nullable Object fromLeaves(Shape shape) {
        return switch (shape) {
            case Shape.Struct struct -> {
                Map<String, @Nullable Object> tree = new LinkedHashMap<>();
                for (Shape.Field field : struct.fields()) {
                    if (field.shape() == Shape.Simple.TRANSIENT) {
                        next++;
                    } else {
                        tree.put(field.name(), fromLeaves(field.shape()));
                    }
                }
                yield tree;
            }
            case Shape.Scalar scalar -> fromValue(scalar, Scalars.fromWord(scalar, source.words[next++]));
            case Shape.Choice choice ->
                choice.constants().get((int) source.words[next++]).name();
            default -> fromValue(shape, Unpacker.unpack(shape, (byte[]) source.packed[next++]));
        };
    }

    private @Nullable Object fromValue(Shape shape, @Nullable Object value) {
        if (value == null) {
            return null;
        }
        return switch (shape) {
            case Shape.Scalar scalar -> fromScalar(scalar, value);
            case Shape.Choice _, Shape.Simple _ -> value;
            case Shape.OrNull nullable -> fromValue(nullable.present(), value);
            case Shape.ListOf list -> {
                List<@Nullable Object> tree = new ArrayList<>();
                ((List<?>) value).forEach(element -> tree.add(fromValue(list.element(), element)));
                yield tree;
            }
            case Shape.ArrayOf array -> {
                List<@Nullable Object> tree = new ArrayList<>();
                for (int i = 0; i < Array.getLength(value); i++) {
                    tree.add(fromScalar(array.element(), Array.get(value, i)));
                }
                yield tree;
            }
            case Shape.MapOf map -> {
                Map<Object, @Nullable Object> tree = new LinkedHashMap<>();
                ((Map<?, ?>) value).forEach((key, member) -> tree.put(key, fromValue(map.value(), member)));
                yield tree;
            }
            case Shape.Struct struct -> {
                Map<String, @Nullable Object> tree = new LinkedHashMap<>();
                struct.forEach(value, (field, member) -> tree.put(field.name(), fromValue(field.shape(), member)));
                yield tree;
            }
        };
    }

    private @Nullable Object fromScalar(Shape.Scalar scalar, Object value) {
        if (scalar == Shape.Scalar.ENTITY) {
            long entity = (Long) value;
            return entities != null && entities.isAlive(entity) ? entities.id(entity) : null;
        }
        return value instanceof Number number && !Double.isFinite(number.doubleValue()) ? value.toString() : value;
    }
}
