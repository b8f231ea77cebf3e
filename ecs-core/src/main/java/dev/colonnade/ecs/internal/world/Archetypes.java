package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.ComponentStore;
import dev.colonnade.storage.Storage;
import dev.colonnade.storage.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The registry of entity classes, and the archetypes that adding and removing components has led to. */
public final class Archetypes {
    private final Storage storage;
    private final Records records;
    private final ComponentStore slotColumn;
    private final SortedMap<String, Class<?>> classesByName = new TreeMap<>();
    private final IdentityHashMap<Class<?>, Archetype> byClass = new IdentityHashMap<>();
    private final List<@Nullable Archetype> byTableId = new ArrayList<>();

    Archetypes(Storage storage, Records records, ComponentStore slotColumn) {
        this.storage = storage;
        this.records = records;
        this.slotColumn = slotColumn;
    }

    public void register(Class<?> entityClass) {
        ClassDefinition definition = new ClassDefinition(entityClass, records);
        Class<?> namesake = classesByName.putIfAbsent(definition.name(), entityClass);
        if (namesake != null && namesake != entityClass) {
            throw new IllegalArgumentException(
                    "%s and %s are both named '%s'. Rename one: @EntityClass(name = \"OtherName\")."
                            .formatted(namesake.getName(), entityClass.getName(), definition.name()));
        }
        byClass.put(entityClass, archetype(definition, definition.components()));
    }

    public SortedMap<String, Class<?>> classesByName() {
        return Collections.unmodifiableSortedMap(classesByName);
    }

    /** The archetype that an entity class spawns into. Any thread may ask. */
    public Archetype ofClass(Class<?> entityClass) {
        Archetype archetype = byClass.get(entityClass);
        if (archetype == null) {
            throw new IllegalArgumentException(entityClass.getSimpleName() + " is not among the entity classes "
                    + classesByName.keySet() + ". Add it to the builder's entityClasses(...).");
        }
        return archetype;
    }

    /** A number by which {@link #byId} finds the archetype again. */
    public static int idOf(Archetype archetype) {
        return archetype.table().id();
    }

    public Archetype byId(int id) {
        Archetype archetype = byTableId.get(id);
        if (archetype == null) {
            throw new IllegalArgumentException("Table " + id + " holds no entities");
        }
        return archetype;
    }

    /** The archetype of a table, or null if the table holds a resource. */
    @Nullable
    Archetype find(Table table) {
        return table.id() < byTableId.size() ? byTableId.get(table.id()) : null;
    }

    /** The archetype that has the component if this one lacks it, and lacks it if this one has it. */
    Archetype toggle(Archetype from, StoredRecord component) {
        Archetype to = from.neighbour(component);
        if (to == null) {
            List<StoredRecord> components = new ArrayList<>(from.components());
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

    private Archetype archetype(ClassDefinition definition, List<StoredRecord> components) {
        List<ComponentStore> stores = new ArrayList<>(List.of(slotColumn));
        components.forEach(component -> stores.add(component.store()));
        Table table = storage.table(definition.name(), stores);
        Archetype archetype = find(table);
        if (archetype == null) {
            archetype = new Archetype(definition, components, table);
            while (byTableId.size() <= table.id()) {
                byTableId.add(null);
            }
            byTableId.set(table.id(), archetype);
        }
        return archetype;
    }
}
