package dev.colonnade.scene;

/** Three floats that can be a field of a state, a component or an event. */
public record Vector3(float x, float y, float z) {
    public static final Vector3 ZERO = new Vector3(0, 0, 0);

    /** So that one may be given in part wherever it stands, such as in a list. */
    public static final Vector3 DEFAULTS = ZERO;
}
