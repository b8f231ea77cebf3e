package dev.colonnade.replay;

/** How often a {@link Recording} takes what it could do without. */
public final class RecordingOptions {
    public static final RecordingOptions DEFAULTS = new RecordingOptions(0, 1800);

    private final int hashEverySteps;
    private final int keyframeEverySteps;

    private RecordingOptions(int hashEverySteps, int keyframeEverySteps) {
        if (hashEverySteps < 0 || keyframeEverySteps < 1) {
            throw new IllegalArgumentException("Hashes cannot come every %d steps, or keyframes every %d"
                    .formatted(hashEverySteps, keyframeEverySteps));
        }
        this.hashEverySteps = hashEverySteps;
        this.keyframeEverySteps = keyframeEverySteps;
    }

    public RecordingOptions withHashEverySteps(int steps) {
        return new RecordingOptions(steps, keyframeEverySteps);
    }

    public RecordingOptions withKeyframeEverySteps(int steps) {
        return new RecordingOptions(hashEverySteps, steps);
    }

    /** The steps from one hash to the next. 1 tells the exact step of a divergence. 0, the default, means every step up to 2,048 entities, and more rarely in proportion beyond that, but at least every 60. */
    public int hashEverySteps() {
        return hashEverySteps;
    }

    /** The most steps that a seek runs, by default 1,800. */
    public int keyframeEverySteps() {
        return keyframeEverySteps;
    }
}
