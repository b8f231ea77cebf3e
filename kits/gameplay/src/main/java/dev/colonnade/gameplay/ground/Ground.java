package dev.colonnade.gameplay.ground;

import dev.colonnade.mesh.Bounds;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * Tells what is under a point: colliders and bodies other than characters, a game's {@link Landscape}, and water. Systems and
 * behaviors take it as {@code @Reads}, and it answers between steps too. Places are local, like those of entities, and a height is
 * NaN where there is nothing. Only the type of an entity's ground makes garbage.
 */
public interface Ground {
    /** How far above a foot the top of something may be, and still be its ground. */
    float STEP_UP = 0.45f;

    /**
     * The height of the ground that a foot near this height stands on: the highest that is no more than {@link #STEP_UP} above it,
     * and within 200 m. With none, it is the landscape's terrain, however high.
     */
    float groundUnder(float x, float z, float nearY);

    /** The same, and stores the ground's normal, which is straight up where there is none. */
    float groundUnder(float x, float z, float nearY, Vector3f normal);

    /** Like {@link #groundUnder}, for cloud platforms alone. */
    float platformGroundAt(float x, float z, float nearY);

    /** What {@link #groundUnder} is made of, or {@code otherwise} where there is none. */
    GroundType groundTypeAt(float x, float z, float nearY, GroundType otherwise);

    /** The height of the water's surface over or under a point. A box of water that lies wholly above the point does not count. */
    float waterSurfaceAt(float x, float z, float y);

    /** Plugs in terrain and water. Like the two below it is no state, so call it as each level is built. */
    void setLandscape(Landscape provided);

    /** Says what the static colliders and the adopted nodes of a name are made of. */
    void declare(String name, GroundType type);

    /** Fills a box with water that never moves. It turns about the vertical alone, and a flat one has no bottom. */
    void addWater(Bounds box, Matrix4fc absolute);

    /** The ground under an entity at this point or, if it is buried, over it. Its own body does not count. */
    float floorFor(long entity, float x, float z, float y);
}
