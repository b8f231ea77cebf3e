package dev.colonnade.world.space;

import org.joml.Vector3d;

/** The service that tells where a level's planets and suns are. That follows from the settings and the tick alone. */
public interface Space {
    /** It has no bodies in a level without the key. */
    SpaceConfig config();

    /**
     * Replaces the settings, between steps. They are no state: a snapshot keeps them, and a loaded save has the level's.
     * Only the globes that are new are painted.
     *
     * @throws IllegalStateException in a level without the key
     */
    void setConfig(SpaceConfig config);

    /**
     * A body's absolute place at the present tick.
     *
     * @throws IllegalArgumentException if there is no such body
     */
    Vector3d positionOf(String id, Vector3d result);
}
