package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.internal.relation.Relations;
import dev.colonnade.ecs.internal.value.Defaults;
import dev.colonnade.ecs.internal.value.Encoded;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** An {@link EntityClass} with what it inherits: its name, behaviors and tags, and its components with their defaults. */
public final class ClassDefinition {
    private final int index;
    private final Class<?> type;
    private final String name;
    private final List<Class<?>> behaviors;
    private final boolean hasBehaviors;
    private final List<String> tags;
    private final Map<StoredComponent, Encoded> defaults;

    ClassDefinition(int index, Class<?> type, Records records) {
        EntityClass declaration = type.getAnnotation(EntityClass.class);
        if (declaration == null) {
            throw new IllegalArgumentException(type.getName() + " is not an interface marked @EntityClass");
        }
        this.index = index;
        this.type = type;
        name = declaration.name().isEmpty() ? type.getSimpleName() : declaration.name();
        Set<Class<?>> lineage = new LinkedHashSet<>();
        addAncestorsFirst(type, lineage);
        List<EntityClass> declarations = lineage.stream()
                .map(ancestor -> ancestor.getAnnotation(EntityClass.class))
                .toList();
        behaviors = declarations.stream()
                .flatMap(one -> Stream.of(one.behaviors()))
                .distinct()
                .toList();
        hasBehaviors = !behaviors.isEmpty();
        tags = Relations.tagSet(
                declarations.stream().flatMap(one -> Stream.of(one.tags())).toList());

        DefaultLayers layers = new DefaultLayers(name, records);
        declarations.stream().flatMap(one -> Stream.of(one.components())).forEach(layers::introduce);
        behaviors.forEach(layers::addBehavior);
        lineage.forEach(layers::addConstants);
        defaults = layers.result();
    }

    /** Its place among the world's classes. */
    public int index() {
        return index;
    }

    public Class<?> type() {
        return type;
    }

    public String name() {
        return name;
    }

    /** In the order in which they run. */
    public List<Class<?>> behaviors() {
        return behaviors;
    }

    boolean hasBehaviors() {
        return hasBehaviors;
    }

    List<String> tags() {
        return tags;
    }

    List<StoredComponent> components() {
        return new ArrayList<>(defaults.keySet());
    }

    boolean fixes(StoredComponent component) {
        return defaults.containsKey(component);
    }

    Encoded defaultsOf(StoredComponent component) {
        Encoded own = defaults.get(component);
        return own == null
                ? Defaults.of(component.type().leaves(), component.type().shape())
                : own;
    }

    private static void addAncestorsFirst(Class<?> type, Set<Class<?>> lineage) {
        for (Class<?> parent : type.getInterfaces()) {
            addAncestorsFirst(parent, lineage);
        }
        if (type.isAnnotationPresent(EntityClass.class)) {
            lineage.add(type);
        }
    }
}
