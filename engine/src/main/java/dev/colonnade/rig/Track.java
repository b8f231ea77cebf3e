package dev.colonnade.rig;

/** The keys that move one property of one bone, or one morph weight. It is sampled as glTF specifies. Immutable. */
public final class Track {
    /** What a track sets. */
    public enum Property {
        TRANSLATION(3),
        /** A unit quaternion: x, y, z, w. */
        ROTATION(4),
        SCALE(3),
        /** The target is then an index in {@link Skeleton#morphs}. */
        WEIGHT(1);

        private final int floats;

        Property(int floats) {
            this.floats = floats;
        }

        /** In one value. */
        public int floats() {
            return floats;
        }
    }

    /** What lies between two keys. */
    public enum Interpolation {
        STEP,
        /** Rotations turn at a steady rate, the shorter way. */
        LINEAR,
        /** A Hermite spline. Each key has three values: the tangent in, the value and the tangent out, for each second. */
        CUBIC
    }

    private final int target;
    private final Property property;
    private final Interpolation interpolation;
    private final float[] times;
    private final float[] values;

    /**
     * Copies the arrays.
     *
     * @param times of each key, in seconds
     * @throws IllegalArgumentException if there is no key, a time is negative or earlier than the last, a number is not finite, or
     *     the lengths disagree
     */
    public Track(int target, Property property, Interpolation interpolation, float[] times, float[] values) {
        this.target = target;
        this.property = property;
        this.interpolation = interpolation;
        this.times = times.clone();
        this.values = values.clone();
        if (times.length == 0 || values.length != (long) times.length * stride()) {
            throw new IllegalArgumentException(
                    "A track needs at least one key, and %d values for each, but has %d and %d"
                            .formatted(stride(), times.length, values.length));
        }
        for (int key = 0; key < times.length; key++) {
            if (!(times[key] >= (key == 0 ? 0 : times[key - 1]) && Float.isFinite(times[key]))) {
                throw new IllegalArgumentException("The times of keys must rise from zero or more, but key %d is at %s"
                        .formatted(key, times[key]));
            }
        }
        for (float value : values) {
            if (!Float.isFinite(value)) {
                throw new IllegalArgumentException("A key holds " + value + ", which is not a finite number");
            }
        }
    }

    private Track(Track keys, int target) {
        this.target = target;
        property = keys.property;
        interpolation = keys.interpolation;
        times = keys.times;
        values = keys.values;
    }

    /** The same keys for another bone or morph weight. */
    public Track withTarget(int other) {
        return new Track(this, other);
    }

    /** The index of its bone or morph weight. */
    public int target() {
        return target;
    }

    public Property property() {
        return property;
    }

    /** The time of the last key. */
    public float seconds() {
        return times[times.length - 1];
    }

    /** Writes the value at a time. Before the first key and after the last, it is that key's. */
    public void sample(float seconds, float[] into, int at) {
        int width = property.floats;
        int key = lastKeyUpTo(seconds);
        int from = key * stride() + (interpolation == Interpolation.CUBIC ? width : 0);
        if (interpolation == Interpolation.STEP || key == times.length - 1 || !(seconds > times[key])) {
            System.arraycopy(values, from, into, at, width);
        } else {
            float span = times[key + 1] - times[key];
            float share = (seconds - times[key]) / span;
            if (interpolation == Interpolation.CUBIC) {
                spline(from, span, share, into, at);
            } else if (property == Property.ROTATION) {
                Quaternions.slerp(values, from, values, from + width, share, into, at);
            } else {
                for (int i = 0; i < width; i++) {
                    into[at + i] = values[from + i] + share * (values[from + width + i] - values[from + i]);
                }
            }
        }
        if (property == Property.ROTATION) {
            Quaternions.normalize(into, at);
        }
    }

    /** The track whose value is this one's times a factor, plus an offset with as many floats as a value. */
    public Track mapped(float factor, float... offset) {
        int width = property.floats;
        float[] mapped = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            boolean tangent = interpolation == Interpolation.CUBIC && i / width % 3 != 1;
            mapped[i] = values[i] * factor + (tangent ? 0 : offset[i % width]);
        }
        return new Track(target, property, interpolation, times, mapped);
    }

    private void spline(int from, float span, float t, float[] into, int at) {
        int width = property.floats;
        float toNext = t * t * (3 - 2 * t);
        float leaving = span * t * (t - 1) * (t - 1);
        float arriving = span * t * t * (t - 1);
        for (int i = 0; i < width; i++) {
            into[at + i] = (1 - toNext) * values[from + i]
                    + leaving * values[from + width + i]
                    + arriving * values[from + 2 * width + i]
                    + toNext * values[from + 3 * width + i];
        }
    }

    private int stride() {
        return property.floats * (interpolation == Interpolation.CUBIC ? 3 : 1);
    }

    private int lastKeyUpTo(float seconds) {
        int low = 0;
        int high = times.length - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (times[middle] <= seconds) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
