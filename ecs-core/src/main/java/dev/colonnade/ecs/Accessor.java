package dev.colonnade.ecs;

/** A generated {@code Lookup}, {@code Editor} or {@code Ops}: the fast way to one component or behavior of any entity, by handle. */
public interface Accessor {
    /** Whether the entity is alive and has the component. Other methods throw unless it is and does. */
    boolean has(long entity);
}
