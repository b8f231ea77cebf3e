package dev.colonnade.world.internal;

import dev.colonnade.yaml.YamlValue;
import java.math.BigDecimal;

/** The numbers that a setting may take, ends included. One limit checks both what files say and what code gives. */
public record Limit(double min, double max, String unit) {
    public static final Limit SHARE = new Limit(0, 1);

    /** A place or a height, in metres. */
    public static final Limit COORDINATE = new Limit(-1_000_000, 1_000_000);

    /** A distance, in metres. */
    public static final Limit LENGTH = new Limit(0, 1_000_000);

    /** Wide enough for any angle in radians, and too narrow for most in degrees. */
    public static final Limit RADIANS = radians(-6.2832, 6.2832);

    public Limit(double min, double max) {
        this(min, max, "");
    }

    public static Limit radians(double min, double max) {
        return new Limit(min, max, " radians");
    }

    public float check(String key, float number) {
        if (!contains(number)) {
            throw new IllegalArgumentException("'" + key + "' " + this + ", not " + number);
        }
        return number;
    }

    /** After an error it gives a number within the limit, so that reading can go on. */
    public float read(YamlValue value) {
        float number = value.number();
        if (contains(number)) {
            return number;
        }
        value.error(this + ", not " + value.text());
        return (float) Math.clamp(1, min, max);
    }

    public float read(YamlValue value, float otherwise) {
        return value.isPresent() ? read(value) : otherwise;
    }

    public int readWhole(YamlValue value, int otherwise) {
        return value.isPresent() ? (int) value.whole((long) min, (long) max) : otherwise;
    }

    @Override
    public String toString() {
        return "must be from " + plain(min) + " to " + plain(max) + unit;
    }

    private boolean contains(float number) {
        return number >= (float) min && number <= (float) max;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
