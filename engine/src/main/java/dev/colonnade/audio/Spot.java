package dev.colonnade.audio;

/** Where sounds are, in absolute coordinates. Those that move together share one. */
final class Spot {
    double x;
    double y;
    double z;

    /** What they belong to is gone, which silences them whether they are spatial or not. */
    boolean absent;

    void set(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
    }

    /** As {@link #set}, for what a game gives. */
    Spot moveTo(double newX, double newY, double newZ) {
        if (!Double.isFinite(newX + newY + newZ)) {
            throw new IllegalArgumentException("A sound cannot be at (%s, %s, %s)".formatted(newX, newY, newZ));
        }
        set(newX, newY, newZ);
        return this;
    }
}
