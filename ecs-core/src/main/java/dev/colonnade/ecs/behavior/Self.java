package dev.colonnade.ecs.behavior;

/**
 * The entity that a behavior is running for. Valid only during the call. Once the entity is despawned the rest of that
 * call can still read its state, emit, and ask for its handle and ID.
 */
public interface Self {
    long entity();

    String id();

    /** Despawns the entity and its children. None of its behaviors runs again. */
    void despawn();

    boolean hasTag(String tag);

    void addTag(String tag);

    void removeTag(String tag);

    /** The entity's parent, or {@code Entities.NONE}. */
    long parent();

    /**
     * Makes the entity a child of another, or of none.
     *
     * @throws IllegalArgumentException if that would make a cycle, or the parent is not alive
     */
    void setParent(long parent);

    /** Adds a component, or overwrites it if the entity has it. */
    void add(Record component);

    /** Removes a component that was added at run time, and returns whether the entity had it. */
    boolean remove(Class<? extends Record> component);
}
