package dev.colonnade.physics.shape;

import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import java.nio.FloatBuffer;

/** The checks that keep a shape's numbers within what a solver can take. */
final class Sizes {
    private static final float MAX_COORDINATE = 1e7f;
    private static final float MAX_PLACE = 1e9f;

    /** How far the squared length of a rotation may be from 1 for it to be kept bit for bit. */
    private static final double UNIT_TOLERANCE = 1e-6;

    private Sizes() {}

    static void checkSize(String what, float metres) {
        if (!(metres >= Shape.MIN_SIZE && metres <= Shape.MAX_SIZE)) {
            throw new IllegalArgumentException(what + " must be from 0.001 to 1,000,000 m, not " + metres);
        }
    }

    static void checkCoordinates(String what, float... values) {
        for (float value : values) {
            if (!(Math.abs(value) <= MAX_COORDINATE)) {
                throw new IllegalArgumentException(what + " must be within 10,000 km of the origin, not " + value);
            }
        }
    }

    /** A part lies where a body can, which is further than a shape reaches. */
    static void checkPlace(Position at) {
        if (!(Math.abs(at.x()) <= MAX_PLACE && Math.abs(at.y()) <= MAX_PLACE && Math.abs(at.z()) <= MAX_PLACE)) {
            throw new IllegalArgumentException(
                    "a part's position must be within 1,000,000 km of the origin, not " + at);
        }
    }

    static Rotation normalized(Rotation turn) {
        double x = turn.x();
        double y = turn.y();
        double z = turn.z();
        double w = turn.w();
        double squared = x * x + y * y + z * z + w * w;
        if (Math.abs(squared - 1) < UNIT_TOLERANCE) {
            return turn;
        } else if (!(squared > 0 && Double.isFinite(squared))) {
            throw new IllegalArgumentException("a part's rotation must be finite and not zero, not " + turn);
        }
        double length = Math.sqrt(squared);
        return new Rotation((float) (x / length), (float) (y / length), (float) (z / length), (float) (w / length));
    }

    static float[] copyOf(FloatBuffer values) {
        float[] copy = new float[values.remaining()];
        values.get(values.position(), copy);
        return copy;
    }
}
