package dev.colonnade.scene.internal.content;

import dev.colonnade.mesh.source.MeshSource;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Each entity class's {@link Look}: the one that the scene was given, or its constant's, or else an inherited one. */
public final class Looks {
    private final Map<Class<?>, Look> given = new HashMap<>();
    private final Map<Class<?>, Optional<Look>> constants = new HashMap<>();
    private final Map<Class<?>, Look> resolved = new HashMap<>();

    /** Keeps a varied look the same object while other classes get new looks, so that its meshes stay. */
    private final Map<Look, Look> varied = new HashMap<>();

    private final Map<Class<?>, Look.Variation> variations = new HashMap<>();
    private int revision;

    /** Rises whenever a look is given, or gives another mesh than before. */
    public synchronized int revision() {
        return revision;
    }

    public synchronized void noteReload() {
        revision++;
    }

    synchronized void set(Class<?> entityClass, Look look) {
        given.put(entityClass, look);
        resolved.clear();
        revision++;
    }

    synchronized void vary(Class<?> entityClass, Look.Variation variation) {
        variations.put(entityClass, variation);
        resolved.clear();
        revision++;
    }

    /** Simulations that were built from one another share a scene, and may be on different threads. */
    public synchronized Look of(Class<?> entityClass) {
        Look look = resolved.get(entityClass);
        if (look == null) {
            Look plain = nearest(entityClass, this::own).orElse(Look.NONE);
            look = nearest(entityClass, type -> Optional.ofNullable(variations.get(type)))
                    .map(variation -> varied.computeIfAbsent(plain.with(variation), Function.identity()))
                    .orElse(plain);
            resolved.put(entityClass, look);
        }
        return look;
    }

    /** What a class or its nearest ancestor has. As with starting values, a later parent outranks an earlier one. */
    public static <T> Optional<T> nearest(Class<?> type, Function<Class<?>, Optional<T>> own) {
        return own.apply(type)
                .or(() -> List.of(type.getInterfaces()).reversed().stream()
                        .flatMap(parent -> nearest(parent, own).stream())
                        .findFirst());
    }

    private Optional<Look> own(Class<?> type) {
        return Optional.ofNullable(given.get(type)).or(() -> constants.computeIfAbsent(type, Looks::constantOf));
    }

    private static Optional<Look> constantOf(Class<?> type) {
        List<Field> fields = Stream.of(type.getDeclaredFields())
                .filter(field -> MeshSource.class.isAssignableFrom(field.getType()))
                .toList();
        if (fields.size() > 1) {
            throw new IllegalArgumentException("%s declares the meshes %s. Keep one."
                    .formatted(
                            type.getSimpleName(),
                            fields.stream().map(Field::getName).toList()));
        }
        return fields.stream().findFirst().map(field -> Look.of(valueOf(field)));
    }

    private static MeshSource valueOf(Field constant) {
        try {
            constant.setAccessible(true);
            return (MeshSource) constant.get(null);
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException(constant + " cannot be read. Open its package to the engine.", e);
        }
    }
}
