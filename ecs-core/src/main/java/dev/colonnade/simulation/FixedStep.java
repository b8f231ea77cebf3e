package dev.colonnade.simulation;

/** Turns elapsed time into whole steps. */
final class FixedStep {
    /** Keeps rounding from costing a step, as when three thirds of one add up to just less. */
    private static final double TOLERANCE_STEPS = 1e-9;

    private final double stepSeconds;
    private final int maxSteps;
    private double pendingSteps;

    FixedStep(double stepSeconds, int maxSteps) {
        this.stepSeconds = stepSeconds;
        this.maxSteps = maxSteps;
    }

    /** Returns the number of steps to run. Whole steps beyond the cap are dropped, so a stall does not spiral. */
    int stepsFor(double elapsedSeconds) {
        if (!(elapsedSeconds >= 0) || Double.isInfinite(elapsedSeconds)) {
            throw new IllegalArgumentException("Elapsed time must be finite and not negative: " + elapsedSeconds);
        }
        double due = Math.min(pendingSteps + elapsedSeconds / stepSeconds, Double.MAX_VALUE);
        double whole = Math.floor(due + TOLERANCE_STEPS);
        pendingSteps = due - whole;
        return (int) Math.min(whole, maxSteps);
    }

    /** Keeps steps that were due and could not run, for the next call. */
    void hold(int steps) {
        pendingSteps += steps;
    }

    float fraction() {
        return (float) Math.clamp(pendingSteps, 0, 1);
    }
}
