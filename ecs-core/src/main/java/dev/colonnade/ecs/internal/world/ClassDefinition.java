package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EntityClass;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An {@link EntityClass} with what it inherits: its name, its fixed components and their starting values. */
final class ClassDefinition {
    private final Class<?> type;
    private final String name;
    private final Map<StoredRecord, long[]> defaults = new LinkedHashMap<>();

    ClassDefinition(Class<?> type, Records records) {
        EntityClass declaration = type.getAnnotation(EntityClass.class);
        if (declaration == null) {
            throw new IllegalArgumentException(type.getName() + " is not an interface marked @EntityClass");
        }
        this.type = type;
        name = declaration.name().isEmpty() ? type.getSimpleName() : declaration.name();
        Set<Class<?>> lineage = new LinkedHashSet<>();
        addAncestorsFirst(type, lineage);
        for (Class<?> ancestor : lineage) {
            inherit(ancestor, records);
        }
    }

    Class<?> type() {
        return type;
    }

    String name() {
        return name;
    }

    List<StoredRecord> components() {
        return new ArrayList<>(defaults.keySet());
    }

    boolean fixes(StoredRecord component) {
        return defaults.containsKey(component);
    }

    long[] defaultsOf(StoredRecord component) {
        long[] words = defaults.get(component);
        return words == null ? component.defaults() : words;
    }

    private static void addAncestorsFirst(Class<?> type, Set<Class<?>> lineage) {
        for (Class<?> parent : type.getInterfaces()) {
            addAncestorsFirst(parent, lineage);
        }
        if (type.isAnnotationPresent(EntityClass.class)) {
            lineage.add(type);
        }
    }

    private void inherit(Class<?> ancestor, Records records) {
        for (Class<?> component : ancestor.getAnnotation(EntityClass.class).components()) {
            defaults.computeIfAbsent(records.component(component), StoredRecord::defaults);
        }
        for (Field constant : ancestor.getDeclaredFields()) {
            if (constant.getType().isAnnotationPresent(Component.class)) {
                StoredRecord component = records.component(constant.getType());
                defaults.replace(component, component.encode(valueOf(constant)));
            }
        }
    }

    private static Record valueOf(Field constant) {
        try {
            constant.setAccessible(true);
            return (Record) constant.get(null);
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException("Cannot read " + constant, e);
        }
    }
}
