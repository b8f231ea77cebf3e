package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Spawn;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.internal.type.ComponentType;
import dev.colonnade.ecs.internal.type.GeneratedClasses;
import dev.colonnade.ecs.internal.type.PartialState;
import dev.colonnade.ecs.internal.value.Encoded;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers an entity class's components and their defaults, each layer over the one before. */
final class DefaultLayers {
    private final String className;
    private final Records records;
    private final Set<StoredRecord> introduced = new HashSet<>();
    private final Map<StoredComponent, Encoded> defaults = new LinkedHashMap<>();

    DefaultLayers(String className, Records records) {
        this.className = className;
        this.records = records;
    }

    Map<StoredComponent, Encoded> result() {
        return defaults;
    }

    /**
     * Adds a component or state. A state's {@code DEFAULTS} count only the first time, so that a behavior which merely
     * reads it does not undo the constant of an earlier one.
     */
    void introduce(Class<?> recordClass) {
        StoredRecord record = records.of(recordClass);
        if (introduced.add(record)) {
            put(
                    record,
                    record.type().defaults(),
                    record.isState() && record.type().hasDefaults());
        }
    }

    void addBehavior(Class<?> behavior) {
        ((List<?>) GeneratedClasses.constant(behavior, Behavior.class, "Runner", "RECORDS"))
                .forEach(record -> introduce((Class<?>) record));
        Class<?> states = behavior.getAnnotation(Behavior.class).states();
        if (states != void.class) {
            defaults.putIfAbsent(records.component(ComponentType.currentState(states)), new Encoded(1));
        }
        addConstants(behavior);
    }

    /** Applies the constants of a behavior or an entity class: whole records first, and then any spawn. */
    void addConstants(Class<?> owner) {
        List<Field> constants = Stream.of(owner.getDeclaredFields())
                .filter(field -> Modifier.isStatic(field.getModifiers()))
                .filter(field -> owner.isInterface() || field.getName().matches("(.*_)?DEFAULTS"))
                .sorted(Comparator.comparing(Field::getName))
                .toList();
        for (Field constant : constants) {
            Class<?> type = constant.getType();
            if (type.isAnnotationPresent(Component.class) || type.isAnnotationPresent(State.class)) {
                StoredRecord record = records.of(type);
                put(record, record.encode((Record) valueOf(constant)), true);
            }
        }
        for (Field constant : constants) {
            if (owner.isInterface() && Spawn.class.isAssignableFrom(constant.getType())) {
                addPartial(constant, PartialState.of((Spawn<?>) valueOf(constant)));
            }
        }
    }

    private void addPartial(Field constant, PartialState partial) {
        if (partial.id() != null || partial.parent() != Entities.NONE || partial.tags() != null) {
            throw new IllegalArgumentException("%s.%s gives defaults, so it can have no ID, parent or tags."
                            .formatted(className, constant.getName())
                    + " Put the tags in @EntityClass(tags = ...).");
        }
        int at = 0;
        for (int field = 0; field < partial.type().fields().size(); field++) {
            ComponentType given = partial.type().fields().get(field);
            if (partial.isGiven(field)) {
                defaults.put(
                        PartialPlan.match(given, defaults.keySet(), className),
                        partial.values().slice(at, given.leaves().size()));
            }
            at += given.leaves().size();
        }
    }

    private void put(StoredRecord record, Encoded values, boolean overrides) {
        int at = 0;
        for (StoredComponent part : record.parts()) {
            if (overrides || !defaults.containsKey(part)) {
                defaults.put(part, values.slice(at, part.layout().fieldCount()));
            }
            at += part.layout().fieldCount();
        }
    }

    private static Object valueOf(Field constant) {
        try {
            constant.setAccessible(true);
            return Objects.requireNonNull(constant.get(null), () -> constant + " is null");
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException("Cannot read " + constant, e);
        }
    }
}
