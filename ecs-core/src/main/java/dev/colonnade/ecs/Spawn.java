package dev.colonnade.ecs;

/**
 * A spawn that gives only some of an entity's state. Each entity class has a generated one with a setter for every field
 * and component: {@code simulation.spawn(new EnemySpawn().health(30).withId("boss"))}. It can be changed and used again.
 * As a constant of its entity class, it gives that class's defaults.
 */
public interface Spawn<S extends Spawn<S>> {
    /** Gives the entity this ID in place of a minted one. */
    S withId(String id);

    /** Makes the entity a child of another, with which it is despawned. */
    S withParent(long parent);

    /** Gives the entity these tags in place of its class's. */
    S withTags(String... tags);
}
