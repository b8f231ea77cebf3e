package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.internal.type.ComponentType;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.ComponentStore;
import dev.colonnade.storage.internal.Storage;
import dev.colonnade.storage.internal.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The registry of entity classes, and the archetypes that adding and removing components has led to. */
public final class Archetypes {
    private final Storage storage;
    private final Records records;
    private final ComponentStore slotColumn;
    private final List<ClassDefinition> definitions = new ArrayList<>();
    private final SortedMap<String, Class<?>> classesByName = new TreeMap<>();
    private final IdentityHashMap<Class<?>, Archetype> byClass = new IdentityHashMap<>();
    private final Map<Archetype.Key, Archetype> byKey = new HashMap<>();
    private @Nullable Archetype[] byTableId = new Archetype[0];

    Archetypes(Storage storage, Records records, ComponentStore slotColumn) {
        this.storage = storage;
        this.records = records;
        this.slotColumn = slotColumn;
    }

    public void register(Class<?> entityClass) {
        if (byClass.containsKey(entityClass)) {
            return;
        }
        ClassDefinition definition = new ClassDefinition(definitions.size(), entityClass, records);
        Class<?> namesake = classesByName.putIfAbsent(definition.name(), entityClass);
        if (namesake != null) {
            throw new IllegalArgumentException(
                    "%s and %s are both named '%s'. Rename one: @EntityClass(name = \"OtherName\")."
                            .formatted(namesake.getName(), entityClass.getName(), definition.name()));
        }
        definitions.add(definition);
        byClass.put(entityClass, archetype(definition, definition.components()));
    }

    /** By their index. */
    public List<ClassDefinition> definitions() {
        return Collections.unmodifiableList(definitions);
    }

    public SortedMap<String, Class<?>> classesByName() {
        return Collections.unmodifiableSortedMap(classesByName);
    }

    /** The archetype that an entity class spawns into. Any thread may ask. */
    public Archetype ofClass(Class<?> entityClass) {
        Archetype archetype = byClass.get(entityClass);
        if (archetype == null) {
            throw unregistered(entityClass.getSimpleName());
        }
        return archetype;
    }

    Archetype named(String className) {
        Class<?> entityClass = classesByName.get(className);
        if (entityClass == null) {
            throw unregistered(className);
        }
        return ofClass(entityClass);
    }

    /** A number by which {@link #byId} finds the archetype again. */
    public static int idOf(Archetype archetype) {
        return archetype.table().id();
    }

    public Archetype byId(int id) {
        return Objects.requireNonNull(byTableId[id], "The table holds no entities");
    }

    public Archetype at(int location) {
        return byId(storage.chunk(Chunk.idOf(location)).table().id());
    }

    /** The archetype of a table, or null if the table holds a resource. */
    public @Nullable Archetype find(Table table) {
        return table.id() < byTableId.length ? byTableId[table.id()] : null;
    }

    /** Finds or makes the archetype that a snapshot names. */
    Archetype resolve(Archetype.Key key) {
        Archetype known = byKey.get(key);
        return known != null
                ? known
                : archetype(
                        ofClass(key.entityClass()).definition(),
                        key.components().stream().map(records::component).toList());
    }

    /** The archetype that has the component if this one lacks it, and lacks it if this one has it. */
    Archetype toggle(Archetype from, StoredComponent component) {
        Archetype to = from.neighbour(component);
        if (to == null) {
            List<StoredComponent> components = new ArrayList<>(from.components());
            boolean wasThere = components.remove(component);
            if (!wasThere) {
                components.add(component);
            } else if (from.definition().fixes(component)) {
                throw new IllegalArgumentException("Cannot remove %s from a %s, because its class declares it."
                                .formatted(component, from.definition().name())
                        + " Only components that were added at run time can be removed.");
            }
            to = archetype(from.definition(), components);
            from.setNeighbour(component, to);
        }
        return to;
    }

    private Archetype archetype(ClassDefinition definition, List<StoredComponent> components) {
        checkNames(definition, components);
        List<ComponentStore> stores = new ArrayList<>(List.of(slotColumn));
        components.forEach(component -> stores.add(component.store()));
        Table table = storage.table(definition.name(), stores);
        Archetype archetype = find(table);
        if (archetype == null) {
            archetype = new Archetype(definition, components, table);
            if (table.id() >= byTableId.length) {
                byTableId = Arrays.copyOf(byTableId, 2 * table.id() + 1);
            }
            byTableId[table.id()] = archetype;
            byKey.put(archetype.key(), archetype);
        }
        return archetype;
    }

    private static void checkNames(ClassDefinition definition, List<StoredComponent> components) {
        Map<String, ComponentType> byName = new HashMap<>();
        for (StoredComponent component : components) {
            ComponentType type = component.type();
            ComponentType namesake = byName.put(type.name(), type);
            if (namesake != null) {
                throw new IllegalArgumentException("A %s cannot have '%s' both as %s and as %s. Rename one."
                        .formatted(
                                definition.name(),
                                type.name(),
                                namesake.shape().signature(),
                                type.shape().signature()));
            }
        }
    }

    private IllegalArgumentException unregistered(String className) {
        return new IllegalArgumentException(className + " is not among the entity classes " + classesByName.keySet()
                + ". Add it to the builder's entityClasses(...).");
    }
}
