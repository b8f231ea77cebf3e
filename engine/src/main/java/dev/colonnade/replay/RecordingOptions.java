package dev.colonnade.replay;

/**
 * How often a {@link Recording} takes what it could do without.
 *
 * @param hashEverySteps 1 tells the exact step of a divergence. 0 means every step up to 2,048 entities, and more rarely in
 *     proportion beyond that, but at least every 60.
 * @param keyframeEverySteps a seek runs at most this many steps
 */
public record RecordingOptions(int hashEverySteps, int keyframeEverySteps) {
    public static final RecordingOptions DEFAULTS = new RecordingOptions(0, 1800);

    public RecordingOptions {
        if (hashEverySteps < 0 || keyframeEverySteps < 1) {
            throw new IllegalArgumentException("Hashes cannot come every %d steps, or keyframes every %d"
                    .formatted(hashEverySteps, keyframeEverySteps));
        }
    }
}
