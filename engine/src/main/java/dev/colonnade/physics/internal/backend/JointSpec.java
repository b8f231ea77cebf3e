package dev.colonnade.physics.internal.backend;

import dev.colonnade.physics.body.Joint;
import dev.colonnade.scene.Vector3;

/**
 * A joint between two slots.
 *
 * @param key tells it from any other joint that is just like it
 * @param second its slot is {@link #WORLD} for the world
 */
public record JointSpec(long key, Joint.Kind kind, End first, End second, float min, float max) {
    public static final int WORLD = -1;

    /** From the body's origin and along its axes. The axis and the normal have length 1 and are at right angles. */
    public record End(int slot, Vector3 point, Vector3 axis, Vector3 normal) {}
}
