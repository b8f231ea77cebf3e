package dev.colonnade.world.terrain;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Answers questions about a level's ground. Places are absolute. Parallel systems may take it as {@code @Reads}, and no query about a
 * place makes garbage. In a level with no terrain, every point is outside.
 */
public interface Terrain {
    /** On the triangles that physics has, and that are drawn near the camera. NaN outside. */
    float heightAt(double x, double z);

    /** Writes the unit normal of the triangle there into the result, and returns that. It is straight up outside. */
    Vector3f normalAt(double x, double z, Vector3f result);

    /** The region that has the largest share of the point, to the nearest cell. Empty outside. */
    Optional<Region> regionAt(double x, double z);

    /** That region's biome, with the region's own changes. Empty outside. */
    Optional<Biome> biomeAt(double x, double z);

    /** The biome's kind of ground, or a cliff's stone, a shore's sand or lasting snow. Empty outside. */
    Optional<GroundKind> groundAt(double x, double z);

    /** The base first, as the level gave them. */
    List<Region> regions();

    /** The level's own biomes, each with all that it inherits. */
    List<Biome> customBiomes();

    /** What a name means in this level: a custom biome, or else a built-in one, or else what {@code grassland} means. */
    Biome biomeNamed(String id);

    /** All the ground that the queries answer for. It stays the same while the level runs. */
    Optional<Plot.Rectangle> bounds();

    /** What the boundary's walls enclose, if there are any. */
    Optional<Plot.Rectangle> boundary();

    /**
     * Moves a place the least that it takes to be a distance inside the boundary, and returns it. With no boundary it stays.
     *
     * @param clearance in metres. If there is no room for it, the place goes to the middle.
     */
    Vector3d clamp(Vector3d place, float clearance);
}
