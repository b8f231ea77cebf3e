package dev.colonnade.physics;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How much one simulation's physics can hold. Native memory is set aside for it at the first body, and touched as it is used. */
public final class PhysicsLimits {
    public static final PhysicsLimits DEFAULTS = new PhysicsLimits(131_072, 262_144, 131_072);

    private final int maxBodies;
    private final int maxPairs;
    private final int maxContacts;

    private PhysicsLimits(int maxBodies, int maxPairs, int maxContacts) {
        check("maxBodies", maxBodies, 1 << 22);
        check("maxPairs", maxPairs, 1 << 23);
        check("maxContacts", maxContacts, 1 << 21);
        this.maxBodies = maxBodies;
        this.maxPairs = maxPairs;
        this.maxContacts = maxContacts;
    }

    /** Throws {@link IllegalArgumentException} unless each is at least 16, and at most 2^22, 2^23 and 2^21. */
    public static PhysicsLimits of(int maxBodies, int maxPairs, int maxContacts) {
        return new PhysicsLimits(maxBodies, maxPairs, maxContacts);
    }

    /** Bodies, characters and static colliders together; one more is refused. */
    public int maxBodies() {
        return maxBodies;
    }

    /** Pairs of bodies whose boxes overlap, of which one is awake. */
    public int maxPairs() {
        return maxPairs;
    }

    /** Contacts between those pairs, which may borrow their room. When it is used up, a warning is logged and some collisions are missed. */
    public int maxContacts() {
        return maxContacts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PhysicsLimits that
                && maxBodies == that.maxBodies
                && maxPairs == that.maxPairs
                && maxContacts == that.maxContacts;
    }

    @Override
    public int hashCode() {
        return Objects.hash(maxBodies, maxPairs, maxContacts);
    }

    @Override
    public String toString() {
        return "PhysicsLimits[maxBodies=%s, maxPairs=%s, maxContacts=%s]".formatted(maxBodies, maxPairs, maxContacts);
    }

    private static void check(String name, int value, int most) {
        if (value < 16 || value > most) {
            throw new IllegalArgumentException("%s must be from 16 to %d, not %d".formatted(name, most, value));
        }
    }
}
