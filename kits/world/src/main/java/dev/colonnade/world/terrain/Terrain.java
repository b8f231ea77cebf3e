package dev.colonnade.world.terrain;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about a level's ground. Places are absolute. Parallel systems may take it as {@code @Reads}, and no query makes
 * garbage. In a level with no terrain, every point is outside.
 */
public interface Terrain {
    /** On the triangles that physics has, and that are drawn near the camera. NaN outside. */
    float heightAt(double x, double z);

    /** Writes the unit normal of the triangle there into the result, and returns that. It is straight up outside. */
    Vector3f normalAt(double x, double z, Vector3f result);

    /** The region that has the largest share of the point, to the nearest cell. Null outside. */
    @Nullable
    Region regionAt(double x, double z);

    /** That region's biome, with the region's own changes. Null outside. */
    @Nullable
    Biome biomeAt(double x, double z);

    /** The biome's kind of ground, or a cliff's stone, a shore's sand or lasting snow. Null outside. */
    @Nullable
    GroundKind groundAt(double x, double z);

    /** The base first, as the level gave them. */
    List<Region> regions();

    /** What the boundary's walls enclose. Null if there are none. */
    Plot.@Nullable Rectangle boundary();

    /**
     * Moves a place the least that it takes to be a distance inside the boundary, and returns it. With no boundary it stays.
     *
     * @param clearance in metres. If there is no room for it, the place goes to the middle.
     */
    Vector3d clamp(Vector3d place, float clearance);
}
