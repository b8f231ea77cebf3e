package dev.colonnade.world.internal.terrain;

/**
 * A hollow to carve for a lake. Its shoreline wanders inside the radius, and the ground between the two is above the water.
 *
 * @param depth of its middle, below the water
 * @param level the water's height, or NaN for one that suits the ground around it
 */
public record Basin(float x, float z, float radius, float depth, float level) {
    public boolean overlaps(Basin other) {
        return distanceTo(other.x, other.z) < radius + other.radius;
    }

    double distanceTo(double atX, double atZ) {
        return Math.sqrt((atX - x) * (atX - x) + (atZ - z) * (atZ - z));
    }
}
