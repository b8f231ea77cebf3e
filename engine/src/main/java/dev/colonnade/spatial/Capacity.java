package dev.colonnade.spatial;

/** How far the arrays of this package grow, so that a world that grows steadily seldom makes garbage. */
final class Capacity {
    private Capacity() {}

    static int atLeast(int needed) {
        return Math.addExact(needed, needed / 4 + 16);
    }
}
