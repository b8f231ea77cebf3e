package dev.colonnade.spatial.internal.base;

/** How far the arrays of this package grow, so that a world that grows steadily seldom makes garbage. */
public final class Capacity {
    private Capacity() {}

    public static int atLeast(int needed) {
        return Math.addExact(needed, needed / 4 + 16);
    }
}
