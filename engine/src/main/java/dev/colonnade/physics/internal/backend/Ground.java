package dev.colonnade.physics.internal.backend;

import org.joml.Vector3f;

/** What is under a character. One is filled in again and again, so that walking makes no garbage. */
public final class Ground {
    /** Whether the character can stand on it. */
    public boolean firm;

    /** Negative in the air, where the rest is zero. */
    public int slot;

    public final Vector3f normal = new Vector3f();
    public final Vector3f velocity = new Vector3f();
}
