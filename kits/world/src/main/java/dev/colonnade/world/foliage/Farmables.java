package dev.colonnade.world.foliage;

import dev.colonnade.ecs.Entities;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * The plants that a level lets players harvest. A plant's ID comes from its type and place, so it is the same on every machine, and
 * never names another plant after the level is edited. Coordinates are absolute. Use it between steps or in a once-a-step system.
 */
public interface Farmables {
    /** The ID of no plant. */
    long NONE = -1;

    /** The standing plant whose foot is nearest to a point and within a distance of it, or {@link #NONE}. */
    long nearest(double x, double y, double z, double withinMetres);

    /** The first standing plant that a ray meets, or {@link #NONE}. A plant counts as an upright cylinder, and nothing else stops the ray. */
    long alongRay(Vector3dc from, Vector3fc direction, double lengthMetres);

    /** Whether the level has such a plant, standing or not. */
    boolean exists(long plant);

    /** Its type of prop. Like the two methods below, it throws {@link IllegalArgumentException} unless the plant {@link #exists}. */
    String type(long plant);

    /** Stores and returns the place of its foot. */
    Vector3d position(long plant, Vector3d result);

    /** It is 0 while it is harvested. */
    float health(long plant);

    /**
     * Takes health from a plant, and harvests it if that was the last.
     *
     * @param by the entity that events name, or {@link Entities#NONE}
     * @return false if there is no such plant, or it is not standing
     */
    boolean hit(long plant, float damage, long by);

    /** Harvests a plant with no hit, and returns whether it was standing. */
    boolean harvest(long plant, long by);

    /** Brings a plant back now, and returns whether it was harvested. */
    boolean respawn(long plant);
}
