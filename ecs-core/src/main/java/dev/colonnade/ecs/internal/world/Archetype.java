package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.internal.type.ComponentType;
import dev.colonnade.ecs.internal.value.Encoded;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Shape;
import dev.colonnade.storage.internal.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities of one class that have one set of components: their table, and the row that a new one starts as. */
public final class Archetype {
    /** Names an archetype in any world. */
    public record Key(Class<?> entityClass, List<ComponentType> components) {}

    private final ClassDefinition definition;
    private final List<StoredComponent> components;
    private final Key key;
    private final Table table;
    private final List<Leaf> leaves = new ArrayList<>();
    private final Encoded defaultRow;
    private final Encoded freshRow;
    private final int[] boxed;
    private final StoredComponent[] boxedComponents;

    /** By component id: where its words start in a row image, or -1. */
    private final int[] imageOffsets;

    /** By component id: the archetype that differs from this one in having or lacking it. */
    private @Nullable Archetype[] neighbours = new Archetype[0];

    /** The ways in which this archetype's class has been spawned. */
    private SpawnPlan[] plans = {};

    Archetype(ClassDefinition definition, List<StoredComponent> components, Table table) {
        this.definition = definition;
        this.components = components.stream()
                .sorted(Comparator.comparing(component -> component.layout().name()))
                .toList();
        this.table = table;
        key = new Key(
                definition.type(),
                this.components.stream().map(StoredComponent::type).toList());
        imageOffsets =
                new int[components.stream().mapToInt(StoredComponent::id).max().orElse(0) + 1];
        Arrays.fill(imageOffsets, -1);
        // The slot column's name is empty, so it is the table's first.
        leaves.add(new Leaf("", Shape.Scalar.INT));
        for (StoredComponent component : this.components) {
            imageOffsets[component.id()] = leaves.size();
            leaves.addAll(component.type().leaves());
        }
        defaultRow = new Encoded(leaves.size());
        freshRow = new Encoded(leaves.size());
        for (StoredComponent component : components) {
            defaultRow.copyFrom(
                    definition.defaultsOf(component),
                    0,
                    imageOffset(component),
                    component.layout().fieldCount());
        }
        boxed = Leaf.indices(leaves, Leaf::isBoxed);
        boxedComponents = components.stream().filter(StoredComponent::hasBoxed).toArray(StoredComponent[]::new);
    }

    public Class<?> entityClass() {
        return definition.type();
    }

    public ClassDefinition definition() {
        return definition;
    }

    /** In the order of the table's. */
    public List<StoredComponent> components() {
        return components;
    }

    public Key key() {
        return key;
    }

    public Table table() {
        return table;
    }

    /** The leaves of a row image. */
    List<Leaf> leaves() {
        return leaves;
    }

    /** The indices of the boxed leaves in a row image. Not to be changed. */
    int[] boxed() {
        return boxed;
    }

    /** The row image of the defaults. Not to be changed. */
    long[] defaultWords() {
        return defaultRow.words;
    }

    /** A copy of the defaults to change and spawn. It is the same object each time. */
    Encoded freshRow() {
        freshRow.copyFrom(defaultRow, 0, 0, leaves.size());
        return freshRow;
    }

    /** Where a component's words start in a row image, or -1 if these entities lack it. */
    int imageOffset(StoredComponent component) {
        return component.id() < imageOffsets.length ? imageOffsets[component.id()] : -1;
    }

    void freeValues(int location) {
        for (StoredComponent component : boxedComponents) {
            component.freeValues(location);
        }
    }

    /** Leaves a row's values to its copy in another table. It keeps those that the copy has no column for. */
    void disownValues(int location, int copy) {
        for (StoredComponent component : boxedComponents) {
            if (component.isAt(copy)) {
                component.disownValues(location);
            }
        }
    }

    /** Tells the systems that watch any of the components that an entity came or went. */
    void report(long entity, boolean added) {
        for (int i = 0; i < components.size(); i++) {
            components.get(i).report(entity, added);
        }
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
    Archetype neighbour(StoredComponent component) {
        return component.id() < neighbours.length ? neighbours[component.id()] : null;
    }

    void setNeighbour(StoredComponent component, Archetype neighbour) {
        if (component.id() >= neighbours.length) {
            neighbours = Arrays.copyOf(neighbours, component.id() + 1);
        }
        neighbours[component.id()] = neighbour;
    }
}
