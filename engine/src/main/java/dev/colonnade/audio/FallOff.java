package dev.colonnade.audio;

import java.util.Objects;

/**
 * How a sound fades with distance, in metres: along a straight line from {@code near} to {@code far}, and if it is {@code
 * inverse}, by the inverse law too.
 */
record FallOff(boolean inverse, float near, float far) {
    private static final float REFERENCE_METRES = 1;
    private static final float ROLL_OFF = 1.2f;
    private static final float FADES_FROM = 2;
    private static final float HEARD_WITHIN = 20;

    /** The inverse law never reaches silence, so it is faded out over the last of its range. */
    private static final float INVERSE_SHARE = 0.9f;

    static FallOff of(SoundConfig config) {
        float limit = Ranges.notNegative("maxDistance", config.maxDistance());
        if (!config.fallsStraight()) {
            return new FallOff(true, limit * INVERSE_SHARE, limit);
        }
        float far = Ranges.notNegative("heardWithin", Objects.requireNonNullElse(config.heardWithin(), HEARD_WITHIN));
        float near = Ranges.notNegative(
                "fadesFrom", Objects.requireNonNullElse(config.fadesFrom(), Math.min(FADES_FROM, far)));
        if (near > far) {
            throw new IllegalArgumentException("fadesFrom is " + near + ", which is beyond heardWithin, " + far);
        }
        return new FallOff(false, near, far);
    }

    /** It is 0 for a distance that is no number. */
    float gain(double distanceSquared) {
        if (!(distanceSquared < (double) far * far)) {
            return 0;
        }
        float distance = (float) Math.sqrt(distanceSquared);
        float line = distance <= near ? 1 : (far - distance) / (far - near);
        return inverse && distance > REFERENCE_METRES
                ? line * REFERENCE_METRES / (REFERENCE_METRES + ROLL_OFF * (distance - REFERENCE_METRES))
                : line;
    }
}
