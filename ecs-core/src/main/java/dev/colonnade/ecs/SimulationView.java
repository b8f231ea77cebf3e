package dev.colonnade.ecs;

import java.util.Map;
import java.util.SortedMap;

/**
 * A simulation as code sees it that does not know its entity classes, and as a behavior does. It can read, spawn and
 * despawn, and cannot write an entity's state. Use it on the simulation's thread.
 */
public interface SimulationView extends Entities {
    String name();

    /** The number of steps completed. */
    long tick();

    /** The registry: the entity classes that can be spawned, by name. */
    SortedMap<String, Class<?>> entityClasses();

    /**
     * Spawns an entity with these components and states in place of its class's defaults, and returns its handle.
     * Components that its class lacks are added. If a hook throws, the entity is taken back.
     */
    long spawn(Class<?> entityClass, Record... values);

    /**
     * Spawns an entity with some of its state given.
     *
     * @throws IllegalArgumentException if its ID is in use or retired, or its parent is not alive
     */
    long spawn(Spawn<?> spawn);

    /**
     * Spawns by registry name, with some of the state as {@link Json} would hold it. A record may be given in part.
     *
     * @param values components and states to write over that, before any hook runs. The entity gets those that its class lacks,
     *     and keeps the fields of such a state for life.
     * @throws IllegalArgumentException naming the field, if the class has no such field or it cannot hold the value
     */
    long spawn(String className, Map<String, ?> state, Record... values);

    /**
     * Like {@link #spawn(String, Map, Record...)}, under an ID in place of a minted one.
     *
     * @throws IllegalArgumentException also if the ID is in use or retired
     */
    long spawn(String className, Map<String, ?> state, String id, Record... values);

    /** Despawns the entity's children, oldest first, and then the entity. Returns whether it was alive. */
    boolean despawn(long entity);

    /** Lists the entities that match now. Keep the query and {@linkplain Query#refresh refresh} it to make no garbage. */
    Query query(Filter filter);

    /** Whether the entity is alive and has the component, or all the fields of the state. */
    boolean has(long entity, Class<? extends Record> type);

    /** A copy of a component or state that the entity has. In a loop, its {@code Lookup} is faster. */
    <T extends Record> T get(long entity, Class<T> type);

    /**
     * A copy of the entity's bag: its fields and components by name, {@code parentID} if it has a parent, and {@code tags}
     * if it or its class has any. Entities appear as their IDs, or null when dead. Derived components and transient fields
     * are left out.
     */
    Json state(long entity);

    /** A copy of a resource. */
    <T extends Record> T resource(Class<T> resource);

    /** The simulation's own generator. Its state is part of the simulation's. */
    GameRandom random();
}
