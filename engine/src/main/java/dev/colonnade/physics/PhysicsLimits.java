package dev.colonnade.physics;

/**
 * How much one simulation's physics can hold. Native memory is set aside for it at the first body, and touched as it is used.
 *
 * @param maxBodies bodies, characters and static colliders together; one more is refused
 * @param maxPairs of bodies whose boxes overlap, of which one is awake
 * @param maxContacts between those. Pairs may borrow their room. When it is used up, a warning is logged and some
 *     collisions are missed.
 */
public record PhysicsLimits(int maxBodies, int maxPairs, int maxContacts) {
    public static final PhysicsLimits DEFAULTS = new PhysicsLimits(131_072, 262_144, 131_072);

    public PhysicsLimits {
        check("maxBodies", maxBodies, 1 << 22);
        check("maxPairs", maxPairs, 1 << 23);
        check("maxContacts", maxContacts, 1 << 21);
    }

    private static void check(String name, int value, int most) {
        if (value < 16 || value > most) {
            throw new IllegalArgumentException("%s must be from 16 to %d, not %d".formatted(name, most, value));
        }
    }
}
