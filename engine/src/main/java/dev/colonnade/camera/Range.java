package dev.colonnade.camera;

/** The values that an option of a camera may take, ends included. */
record Range(double min, double max) {
    static final Range ANY = new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    static final Range NOT_NEGATIVE = new Range(0, Double.POSITIVE_INFINITY);

    /** A little wider than pi, so that it holds pi as a float or to four places. */
    static final Range HALF_TURN = new Range(0, 3.1416);

    /** Checks limits that a user gave for {@code option}, which must lie in this range. */
    Range narrowedTo(String option, double lower, double upper) {
        if (!(lower <= upper) || lower > Float.MAX_VALUE || upper < -Float.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "The limits of " + option + " leave no value: the lower is " + lower + " and the upper " + upper);
        }
        if (lower < min || upper > max) {
            throw new IllegalArgumentException("The limits of " + option + " must be from " + min + " to " + max
                    + ", not " + lower + " and " + upper);
        }
        return new Range(lower, upper);
    }

    static Range ofRadius(double lower, double upper) {
        Range limits = NOT_NEGATIVE.narrowedTo("radius", lower, upper);
        if (upper == 0) {
            throw new IllegalArgumentException("The upper limit of radius must be more than 0");
        }
        return limits;
    }

    double clamp(double value) {
        return Math.clamp(value, min, max);
    }

    static double finite(String option, double value) {
        if (!Float.isFinite((float) value)) {
            throw new IllegalArgumentException("A camera's " + option + " must be finite, not " + value);
        }
        return value;
    }

    static double positive(String option, double value) {
        if (finite(option, value) <= 0) {
            throw new IllegalArgumentException("A camera's " + option + " must be more than 0, not " + value);
        }
        return value;
    }

    static void finite(String option, double x, double y, double z) {
        if (!(Float.isFinite((float) x) && Float.isFinite((float) y) && Float.isFinite((float) z))) {
            throw new IllegalArgumentException(
                    "A camera's " + option + " must be finite, not (" + x + ", " + y + ", " + z + ")");
        }
    }
}
