package dev.colonnade.ecs.internal.world;

/** What a world tells its behaviors. It is called only for entities whose class has some. */
public interface Hooks {
    /** For a world that only holds state. */
    Hooks NONE = new Hooks() {};

    /** An entity exists. Calls come in spawn order. */
    default void enlist(long entity, ClassDefinition definition) {}

    /** Runs the hooks of a spawned entity, whose state is complete. */
    default void create(long entity) {}

    /** Has an entity that was created elsewhere build its transient state. */
    default void ready(long entity) {}

    /** Runs the hooks of an entity that is about to be despawned. */
    default void destroy(long entity) {}

    /** An entity is despawned as soon as this returns. */
    default void forget(long entity) {}

    /** An entity's row has a new location. */
    default void moved(long entity, int location) {}
}
