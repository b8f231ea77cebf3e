package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.internal.type.GeneratedClasses;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Shape;
import java.util.List;

/** A type of event. The annotation processor generates one subclass for each, with a public constant {@code TYPE}. */
public abstract class EventType {
    private final String name;
    private final int key;
    private final Shape.Struct shape;
    private final List<Leaf> leaves;

    protected EventType(String name, Shape.Struct shape) {
        this.name = name;
        this.shape = shape;
        key = (int) GameRandom.seedOf(name);
        leaves = Leaf.flatten(name, shape);
    }

    public static EventType of(Class<?> recordClass) {
        return (EventType) GeneratedClasses.constant(recordClass, Event.class, "Type", "TYPE");
    }

    /** The generated view that reads whatever event of this type the cursor is at. */
    public abstract EventView view(EventCursor cursor);

    public final String name() {
        return name;
    }

    /** What stands for the type in a queue. It comes from the name, so events mean the same in every queue. */
    public final int key() {
        return key;
    }

    public final List<Leaf> leaves() {
        return leaves;
    }

    /** The leaves, with paths that leave out the type's name. */
    final List<Leaf> fields() {
        return leaves.stream()
                .map(leaf -> new Leaf(leaf.path().substring(name.length() + 1), leaf.shape()))
                .toList();
    }

    public final Shape.Struct shape() {
        return shape;
    }

    /** Throws unless a type that was found by this one's key is this one, or one of the two can stand in for the other. */
    public final void checkIs(EventType found) {
        if (!equals(found) && !isInterchangeableWith(found)) {
            throw new IllegalArgumentException("The events '%s' (%s) and '%s' (%s) cannot be told apart. Rename one."
                    .formatted(name, describe(), found.name, found.describe()));
        }
    }

    /** Whether this has a generated view, and should replace a type that has stood in for it. */
    final boolean supersedes(EventType found) {
        return found instanceof ActionType && !(this instanceof ActionType);
    }

    String describe() {
        return getClass().getName();
    }

    private boolean isInterchangeableWith(EventType other) {
        if (!name.equals(other.name)) {
            return false;
        }
        return this instanceof ActionType action
                ? action.hasFieldsOf(other)
                : other instanceof ActionType found && found.hasFieldsOf(this);
    }
}
