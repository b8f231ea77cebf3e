package dev.colonnade.ecs.internal.type;

import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Shape;
import dev.colonnade.storage.internal.Layout;
import java.util.List;

/** What storage knows as a component: a game's component or resource, or one flat field of a state. */
public final class ComponentType {
    /** What it was declared as. */
    public enum Kind {
        COMPONENT,
        DERIVED_COMPONENT,
        /** A derived component that is not saved. */
        CACHE,
        RESOURCE,
        FIELD
    }

    private final String name;
    private final String label;
    private final Kind kind;
    private final Shape shape;
    private final Layout layout;
    private final List<Leaf> leaves;

    ComponentType(String name, String label, Kind kind, Shape shape, Layout layout) {
        this.name = name;
        this.label = label;
        this.kind = kind;
        this.shape = shape;
        this.layout = layout;
        leaves = Leaf.flatten(name, shape);
    }

    /** A flat field. Its columns are named after its type too, so unrelated classes can use one name for two types. */
    public static ComponentType field(String name, Shape shape) {
        List<Layout.Field> columns = Leaf.flatten(name, shape).stream()
                .map(leaf -> new Layout.Field(leaf.path(), leaf.primitive()))
                .toList();
        return new ComponentType(
                name, "field '" + name + "'", Kind.FIELD, shape, new Layout(name + ":" + shape.signature(), columns));
    }

    /** The field in which a state machine keeps its state. */
    public static ComponentType currentState(Class<?> states) {
        Enum<?>[] constants = (Enum<?>[]) states.getEnumConstants();
        return field("currentState", new Shape.Choice(List.of(constants)));
    }

    /** Its key in the bag. */
    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    public boolean isDerived() {
        return kind == Kind.DERIVED_COMPONENT || kind == Kind.CACHE;
    }

    public boolean isSaved() {
        return kind != Kind.CACHE;
    }

    public Shape shape() {
        return shape;
    }

    public Layout layout() {
        return layout;
    }

    public List<Leaf> leaves() {
        return leaves;
    }

    public boolean hasShapeOf(ComponentType other) {
        return shape.signature().equals(other.shape.signature());
    }

    /** What messages call it. */
    @Override
    public String toString() {
        return label;
    }
}
