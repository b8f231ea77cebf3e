package dev.colonnade.gameplay.ground;

/**
 * Terrain and water that something else provides, for {@link Ground#setLandscape}. Places and heights are absolute. Its answers
 * affect play, so they must follow from the level and the state alone, and may be asked for on any thread. It stops nobody from
 * falling: terrain needs a collider too.
 */
public interface Landscape {
    /** Has neither terrain nor water. */
    Landscape NONE = new Landscape() {};

    /** NaN where there is no terrain. */
    default double heightAt(double x, double z) {
        return Double.NaN;
    }

    /** The name of the terrain's biome, which {@link GroundType#ofBiome} judges. */
    default String biomeAt(double x, double z) {
        return "";
    }

    /** The height of the water's surface, or NaN where there is none. */
    default double waterAt(double x, double z) {
        return Double.NaN;
    }
}
