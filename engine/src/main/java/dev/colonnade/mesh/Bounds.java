package dev.colonnade.mesh;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An axis-aligned box, in metres. */
public record Bounds(Vector3fc min, Vector3fc max) {
    public Bounds {
        min = new Vector3f(min);
        max = new Vector3f(max);
    }

    /** The smallest box around this one and {@code other}. */
    public Bounds union(Bounds other) {
        return new Bounds(min.min(other.min, new Vector3f()), max.max(other.max, new Vector3f()));
    }

    public Vector3f center() {
        return min.lerp(max, 0.5f, new Vector3f());
    }

    public Vector3f size() {
        return max.sub(min, new Vector3f());
    }
}
