package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.internal.relation.Relations;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.FieldType;
import dev.colonnade.ecs.internal.value.FieldTypes;
import dev.colonnade.ecs.internal.value.FromJson;
import dev.colonnade.ecs.internal.value.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Entities' state as JSON: read out of a live entity, or checked and then spawned or written. */
public final class Bags {
    private static final String TAGS = "tags";
    private static final String PARENT = "parentID";

    private Bags() {}

    public static Json of(World world, long entity) {
        int location = world.locate(entity);
        SortedMap<String, @Nullable Object> bag = new TreeMap<>();
        Archetype archetype = world.archetypes().at(location);
        for (StoredComponent component : archetype.components()) {
            if (isInBag(component)) {
                bag.put(component.type().name(), component.toJson(location, world));
            }
        }
        // An empty list is what keeps a spawn from this bag from getting its class's tags.
        if (!world.tags(entity).isEmpty() || !archetype.definition().tags().isEmpty()) {
            bag.put(TAGS, world.tags(entity));
        }
        if (world.parentOf(entity) != Entities.NONE) {
            bag.put(PARENT, world.id(world.parentOf(entity)));
        }
        return Json.of(bag);
    }

    public static FieldType.Struct typeOf(World world, String className) {
        SequencedMap<String, FieldType> fields = new TreeMap<>();
        fields.put(TAGS, new FieldType.ListOf(FieldType.Plain.TEXT));
        fields.put(PARENT, FieldTypes.of(Shape.Scalar.ENTITY));
        for (StoredComponent component : world.archetypes().named(className).components()) {
            if (isInBag(component)) {
                fields.put(
                        component.type().name(), FieldTypes.of(component.type().shape()));
            }
        }
        return new FieldType.Struct(Collections.unmodifiableSequencedMap(fields));
    }

    public static long spawn(
            World world, String className, Map<String, ?> state, @Nullable String id, List<? extends Record> values) {
        Archetype archetype = widened(world, world.archetypes().named(className), values);
        FromJson reader = new FromJson(world);
        Encoded row = archetype.freshRow();
        long parent = Entities.NONE;
        List<String> tags = null;
        try {
            for (var field : Json.of(state).asMap().entrySet()) {
                Object value = field.getValue();
                switch (field.getKey()) {
                    case PARENT -> parent = reader.entity(PARENT, value);
                    case TAGS -> tags = reader.strings(TAGS, value);
                    default -> {
                        StoredComponent component = named(archetype, field.getKey());
                        reader.merge(
                                field.getKey(), component.type().shape(), value, row, archetype.imageOffset(component));
                    }
                }
            }
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot spawn " + className + ": " + e.getMessage(), e);
        }
        for (Record value : values) {
            StoredRecord record = world.records().of(value.getClass());
            record.copyToRow(record.encode(value), archetype, row);
        }
        return world.spawner().spawn(archetype, row, id, parent, tags);
    }

    public static void patch(World world, long entity, Map<String, ?> fields) {
        int location = world.locate(entity);
        Archetype archetype = world.archetypes().at(location);
        FromJson reader = new FromJson(world);
        List<Runnable> writes = new ArrayList<>();
        try {
            Json.of(fields)
                    .asMap()
                    .forEach((name, value) -> writes.add(
                            switch (name) {
                                case PARENT -> {
                                    long parent = reader.entity(PARENT, value);
                                    world.family().checkCanHaveParent(entity, parent);
                                    yield () -> world.family().setParent(entity, parent);
                                }
                                case TAGS -> {
                                    List<String> tags = Relations.tagSet(reader.strings(TAGS, value));
                                    yield () -> world.relations().setTags(world.slotOf(entity), tags);
                                }
                                default -> {
                                    StoredComponent component = named(archetype, name);
                                    Encoded leaves =
                                            new Encoded(component.layout().fieldCount());
                                    component.read(location, leaves, 0);
                                    reader.merge(name, component.type().shape(), value, leaves, 0);
                                    yield () -> component.write(location, leaves);
                                }
                            }));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot change " + world.id(entity) + ": " + e.getMessage(), e);
        }
        writes.forEach(Runnable::run);
    }

    private static Archetype widened(World world, Archetype base, List<? extends Record> values) {
        Archetype archetype = base;
        for (Record value : values) {
            for (StoredComponent part : world.records().of(value.getClass()).parts()) {
                if (archetype.imageOffset(part) < 0) {
                    archetype = world.archetypes().toggle(archetype, part);
                }
            }
        }
        return archetype;
    }

    private static StoredComponent named(Archetype archetype, String name) {
        SortedSet<String> names = new TreeSet<>(List.of(PARENT, TAGS));
        for (StoredComponent component : archetype.components()) {
            if (isInBag(component)) {
                if (component.type().name().equals(name)) {
                    return component;
                }
                names.add(component.type().name());
            }
        }
        throw new IllegalArgumentException("'" + name + "' is not among its fields " + names + ".");
    }

    public static boolean isInBag(StoredComponent component) {
        return !component.isDerived() && component.type().shape() != Shape.Simple.TRANSIENT;
    }
}
