package dev.colonnade.gameplay.interaction.internal;

/** Hashes of sets, by which a step finds without garbage that nothing has changed. */
final class Digests {
    private Digests() {}

    /** Scatters a member's bits, so that the sum of a set's stands for the set. */
    static long mix(long member) {
        long bits = member * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 32)) * 0xBF58476D1CE4E5B9L;
        return bits ^ (bits >>> 29);
    }
}
