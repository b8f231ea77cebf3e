package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.Table;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities of one class that have one set of components: their table, and the row that a new one starts as. */
public final class Archetype {
    private final ClassDefinition definition;
    private final List<StoredRecord> components;
    private final Table table;
    private final long[] defaultRow;

    /** By component id: where its words start in a row image, or -1. */
    private final int[] imageOffsets;

    /** By component id: the archetype that differs from this one in having or lacking it. */
    private @Nullable Archetype[] neighbours = new Archetype[0];

    /** The ways in which this archetype's class has been spawned. */
    private SpawnPlan[] plans = {};

    Archetype(ClassDefinition definition, List<StoredRecord> components, Table table) {
        this.definition = definition;
        this.components = List.copyOf(components);
        this.table = table;
        imageOffsets =
                new int[components.stream().mapToInt(StoredRecord::id).max().orElse(0) + 1];
        Arrays.fill(imageOffsets, -1);
        int words = 0;
        for (var store : table.components()) {
            if (store.id() < imageOffsets.length) {
                imageOffsets[store.id()] = words;
            }
            words += store.layout().fieldCount();
        }
        defaultRow = new long[words];
        for (StoredRecord component : components) {
            long[] defaults = definition.defaultsOf(component);
            System.arraycopy(defaults, 0, defaultRow, imageOffsets[component.id()], defaults.length);
        }
    }

    public Class<?> entityClass() {
        return definition.type();
    }

    ClassDefinition definition() {
        return definition;
    }

    List<StoredRecord> components() {
        return components;
    }

    Table table() {
        return table;
    }

    /** The row image of the defaults. Not to be changed. */
    long[] defaultRow() {
        return defaultRow;
    }

    /** Where a component's words start in a row image, or -1 if these entities lack it. */
    int imageOffset(StoredRecord component) {
        return component.id() < imageOffsets.length ? imageOffsets[component.id()] : -1;
    }

    @Nullable
    SpawnPlan planFor(Record[] values) {
        for (SpawnPlan plan : plans) {
            if (plan.takes(values)) {
                return plan;
            }
        }
        return null;
    }

    void addPlan(SpawnPlan plan) {
        plans = Arrays.copyOf(plans, plans.length + 1);
        plans[plans.length - 1] = plan;
    }

    @Nullable
    Archetype neighbour(StoredRecord component) {
        return component.id() < neighbours.length ? neighbours[component.id()] : null;
    }

    void setNeighbour(StoredRecord component, Archetype neighbour) {
        if (component.id() >= neighbours.length) {
            neighbours = Arrays.copyOf(neighbours, component.id() + 1);
        }
        neighbours[component.id()] = neighbour;
    }
}
