package dev.colonnade.physics.internal.backend;

import org.joml.Vector3f;

/** A ray and its nearest hit, which is filled in again and again. */
public final class SolverRay {
    public final Vector3f origin = new Vector3f();
    public final Vector3f reach = new Vector3f();

    /** Of the body that was hit, or -1. */
    public int slot = -1;

    /** Of the reach. */
    public float fraction;

    public final Vector3f normal = new Vector3f();
}
