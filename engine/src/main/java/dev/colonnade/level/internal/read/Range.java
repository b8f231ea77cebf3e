package dev.colonnade.level.internal.read;

import dev.colonnade.yaml.YamlValue;
import org.jspecify.annotations.Nullable;

/** The numbers that a setting may take. One range checks both what files say and what code gives. */
public record Range(double min, double max, String wording) {
    private static final double LARGEST = Float.MAX_VALUE;

    public static final Range ANY = new Range(-LARGEST, LARGEST, "be within the range of a float");
    public static final Range NOT_NEGATIVE = new Range(0, LARGEST, "be 0 or more");
    public static final Range POSITIVE = new Range(Float.MIN_VALUE, LARGEST, "be more than 0");
    public static final Range UNIT = between(0, 1);

    /** Its limit catches a rate or milliseconds in place of seconds. */
    public static final Range STEP = new Range(Float.MIN_VALUE, 10, "be more than 0 and at most 10 seconds");
    /** A little wider than pi, so that it holds pi to four places. */
    public static final Range HALF_TURN = new Range(0, 3.1416, "be from 0 to pi radians");

    public static final Range OPENING = new Range(Float.MIN_VALUE, 3.1415, "be more than 0 and less than pi radians");

    public static Range between(int min, int max) {
        return new Range(min, max, "be from " + min + " to " + max);
    }

    public void check(String key, double number) {
        if (!contains(number)) {
            throw new IllegalArgumentException("'" + key + "' must " + wording + ", not " + number);
        }
    }

    /** After an error it gives a number in the range, so that reading can go on and find the others. */
    public double read(YamlValue value) {
        return accept(value, value.preciseNumber());
    }

    public float read(YamlValue value, float otherwise) {
        return value.isPresent() ? (float) read(value) : otherwise;
    }

    @Nullable
    public Float readOrNull(YamlValue value) {
        return value.isPresent() ? (float) read(value) : null;
    }

    public int readWhole(YamlValue value, int otherwise) {
        return value.isPresent() ? (int) value.whole((long) min, (long) max) : otherwise;
    }

    public double accept(YamlValue value, double number) {
        if (contains(number)) {
            return number;
        }
        value.error("must " + (number > LARGEST ? ANY.wording : wording) + ", not " + value.text());
        return Math.clamp(1, min, max);
    }

    /** Most settings are floats, and a limit such as 3.1415 must hold its own nearest float. */
    private boolean contains(double number) {
        return (float) number >= (float) min && (float) number <= (float) max && (min < 0 || number >= 0);
    }
}
