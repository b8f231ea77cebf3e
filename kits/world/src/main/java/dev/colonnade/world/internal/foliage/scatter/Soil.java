package dev.colonnade.world.internal.foliage.scatter;

import org.joml.Vector3f;

/** The ground that one biome's props may grow on, in absolute metres. Any thread may ask. */
public interface Soil {
    /** A rectangle. */
    record Extent(double minX, double minZ, double maxX, double maxZ) {
        public double area() {
            return (maxX - minX) * (maxZ - minZ);
        }
    }

    Extent extent();

    /** How much of the biome there is at a place, from 0 to 1. */
    float share(double x, double z);

    float height(double x, double z);

    /** Whether the ground is level, dry and bare enough for a species. */
    boolean bears(Species species, double x, double z);

    /** Stores about the linear colour of the biome's ground there. */
    void color(double x, double z, Vector3f result);
}
