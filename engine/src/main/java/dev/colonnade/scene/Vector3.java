package dev.colonnade.scene;

/** Three floats that can be a field of a state, a component or an event. */
public record Vector3(float x, float y, float z) {
    public static final Vector3 ZERO = new Vector3(0, 0, 0);
}
