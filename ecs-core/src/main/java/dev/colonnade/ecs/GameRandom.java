package dev.colonnade.ecs;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A seeded generator (SplitMix64) that gives the same numbers on every JVM and platform. Not for cryptography, and not
 * for several threads at once.
 *
 * <p>A once-a-step system is handed the simulation's own. In a parallel system the numbers depend only on the seed, the
 * tick, the system and the entity, so it does not matter which thread gets there first.
 */
public final class GameRandom {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;
    private static final int STATE = 8;

    // The state lies mid-array, so that the generators of two threads never share a cache line.
    private final long[] padded = new long[2 * STATE];

    public GameRandom(long seed) {
        padded[STATE] = seed;
    }

    public GameRandom(String seed) {
        this(seedOf(seed));
    }

    /** A generator whose numbers differ in every run, for what is no part of a simulation's state. */
    public GameRandom() {
        this(ThreadLocalRandom.current().nextLong());
    }

    /** The seed that a text stands for. */
    public static long seedOf(String text) {
        long seed = text.length();
        for (int i = 0; i < text.length(); i++) {
            seed = derive(seed, text.charAt(i));
        }
        return seed;
    }

    /** The seed of an unrelated sequence for each key, such as one for each region of a map. */
    public static long derive(long seed, long key) {
        return scramble(scramble(seed + GOLDEN_GAMMA) + key * GOLDEN_GAMMA);
    }

    /** The seed from which a new generator would continue exactly as this one. */
    public long state() {
        return padded[STATE];
    }

    /** Continues as a new generator with this seed would, and makes no garbage. On a simulation's own, it changes the state. */
    public void reseed(long seed) {
        padded[STATE] = seed;
    }

    public long nextLong() {
        padded[STATE] += GOLDEN_GAMMA;
        return scramble(padded[STATE]);
    }

    /** From 0 up to but not including 1. */
    public float nextFloat() {
        return (nextLong() >>> 40) * 0x1.0p-24f;
    }

    /** From 0 up to but not including 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    /** Evenly spread from {@code min} to {@code max}. */
    public float between(float min, float max) {
        if (!(min <= max)) {
            throw new IllegalArgumentException("There is no number between " + min + " and " + max);
        }
        return (float) (min + ((double) max - min) * nextDouble());
    }

    /** A whole number from {@code min} to {@code max}, both included. */
    public int wholeBetween(int min, int max) {
        if (min > max) {
            throw new IllegalArgumentException("There is no whole number between " + min + " and " + max);
        }
        return (int) (min + Math.unsignedMultiplyHigh(nextLong(), (long) max - min + 1));
    }

    /** True with this probability: never at 0 and always at 1. */
    public boolean chance(double probability) {
        return nextDouble() < probability;
    }

    public <T> T pick(List<T> choices) {
        if (choices.isEmpty()) {
            throw new IllegalArgumentException("Cannot pick from an empty list");
        }
        return choices.get(wholeBetween(0, choices.size() - 1));
    }

    private static long scramble(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
