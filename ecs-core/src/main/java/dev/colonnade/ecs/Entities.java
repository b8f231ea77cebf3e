package dev.colonnade.ecs;

import java.util.List;

/**
 * Who is alive in a simulation, and under what names.
 *
 * <p>An entity is a {@code long} <em>handle</em>, which means something only in the simulation that gave it out and
 * never comes to mean another entity, unless a restore undoes its spawn.
 *
 * <p>Each entity also has a <em>serial number</em>, counted from 1 in spawn order, and
 * an <em>ID</em> that was given at its spawn or minted from that number, such as {@code arena-42}. The ID of a despawned
 * entity is retired, and cannot be given again.
 *
 * <p>Methods that describe an entity throw {@link IllegalArgumentException} unless it is alive.
 */
public interface Entities {
    /** The handle of no entity. It is never alive. */
    long NONE = 0;

    int entityCount();

    boolean isAlive(long entity);

    long serial(long entity);

    /** A small number from 0 that no other live entity has, to index an array with. A later entity will reuse it. */
    int slotOf(long entity);

    /** The entity's ID. The string is built on each call. */
    String id(long entity);

    /** The live entity with this ID, or {@link #NONE}. */
    long find(String id);

    /** The {@link EntityClass} that the entity was spawned as. */
    Class<?> classOf(long entity);

    /** Whether the entity is alive and its class has the behavior. */
    boolean hasBehavior(long entity, Class<?> behavior);

    /** Whether the entity is alive and has the tag. */
    boolean hasTag(long entity, String tag);

    /** The entity's tags, in alphabetical order. */
    List<String> tags(long entity);

    /** The entity's parent, or {@link #NONE}. */
    long parentOf(long entity);

    /** The entity's children, in spawn order. */
    long[] childrenOf(long entity);

    /**
     * One of the entity's children, or {@link #NONE}. With {@link #nextSiblingOf} it walks them all and makes no garbage, but
     * in an order that must not affect the state.
     */
    long firstChildOf(long entity);

    /** The next child of the entity's parent, or {@link #NONE}. */
    long nextSiblingOf(long entity);
}
