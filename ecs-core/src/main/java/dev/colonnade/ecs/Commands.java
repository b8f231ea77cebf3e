package dev.colonnade.ecs;

/**
 * Spawns and despawns from inside a system. Each component has a generated {@code Commands} type too, which sets, adds
 * to, adds or removes that component on any entity.
 *
 * <p>Commands take effect when the system has finished, before the next one starts, in the order in which a single
 * thread would have given them. One for an entity that is dead by then does nothing.
 */
public interface Commands {
    /**
     * Spawns an entity with its class's defaults. Its behaviors' hooks run once the other commands of this call have
     * been applied, so they see the values that those set.
     *
     * @return a stand-in for its handle, which other commands of this call accept as their entity or as an {@link
     *     EntityRef} value. It is not alive and cannot be stored directly.
     */
    long spawn(Class<?> entityClass);

    void despawn(long entity);

    void addTag(long entity, String tag);

    void removeTag(long entity, String tag);

    /** Makes an entity the child of another, or of {@link Entities#NONE}. If that parent is dead, nothing happens. */
    void setParent(long entity, long parent);
}
