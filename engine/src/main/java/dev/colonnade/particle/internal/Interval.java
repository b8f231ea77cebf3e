package dev.colonnade.particle.internal;

/** The game time that a frame covers, in steps: from the last frame's moment up to but not including its own. */
final class Interval {
    double from;
    double to;
    double stepSeconds;
    long tick;

    Interval() {
        reset();
    }

    /** Makes the next frame cover all the past. */
    void reset() {
        to = Double.NEGATIVE_INFINITY;
    }

    /** A pause shows the latest step, and the frames after it start a little before that. Time then stands still. */
    void moveTo(long latestTick, float interpolation, double secondsPerStep) {
        tick = latestTick;
        stepSeconds = secondsPerStep;
        from = to;
        to = Math.max(from, latestTick - 1.0 + interpolation);
    }

    double seconds() {
        return (to - from) * stepSeconds;
    }
}
