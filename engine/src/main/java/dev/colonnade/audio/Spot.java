package dev.colonnade.audio;

/** Where sounds are, in absolute coordinates. Those that move together share one. */
final class Spot {
    private double[] coordinates = new double[3];
    private int first;

    /** What they belong to is gone, which silences them whether they are spatial or not. */
    boolean absent;

    double x() {
        return coordinates[first];
    }

    double y() {
        return coordinates[first + 1];
    }

    double z() {
        return coordinates[first + 2];
    }

    /** From now on it is wherever three places of an array say, so that thousands can be moved without touching each. */
    void follow(double[] shared, int index) {
        coordinates = shared;
        first = index;
    }

    void set(double x, double y, double z) {
        coordinates[first] = x;
        coordinates[first + 1] = y;
        coordinates[first + 2] = z;
    }

    /** As {@link #set}, for what a game gives. */
    Spot moveTo(double x, double y, double z) {
        if (!Double.isFinite(x + y + z)) {
            throw new IllegalArgumentException("A sound cannot be at (%s, %s, %s)".formatted(x, y, z));
        }
        set(x, y, z);
        return this;
    }
}
