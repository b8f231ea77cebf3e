package dev.colonnade.physics.shape;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The smallest convex shape around some points. The solver keeps the 256 that matter most. */
public final class Hull implements Shape {
    private final float[] points;
    private final int hash;

    /** Copies the points, which are x, y and z in turn. */
    public Hull(FloatBuffer points) {
        this.points = Sizes.copyOf(points);
        if (this.points.length < 9 || this.points.length % 3 != 0) {
            throw new IllegalArgumentException(
                    "a hull needs at least 3 points of 3 numbers, not " + this.points.length + " numbers");
        }
        Sizes.checkCoordinates("a hull's points", this.points);
        hash = Arrays.hashCode(this.points);
    }

    public FloatBuffer points() {
        return FloatBuffer.wrap(points).asReadOnlyBuffer();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hull hull && hash == hull.hash && Arrays.equals(points, hull.points);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "Hull[" + points.length / 3 + " points]";
    }
}
