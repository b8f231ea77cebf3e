package dev.colonnade.navigation;

/** The way from a cell to one of its eight neighbours, or the lack of one. North is -Z, and east +X. */
public enum Direction {
    EAST(1, 0),
    WEST(-1, 0),
    SOUTH(0, 1),
    NORTH(0, -1),
    SOUTH_EAST(1, 1),
    NORTH_WEST(-1, -1),
    SOUTH_WEST(-1, 1),
    NORTH_EAST(1, -1),
    /** This is the goal. */
    HERE(0, 0),
    /** No way is known. */
    NOWHERE(0, 0);

    private final int x;
    private final int z;

    Direction(int x, int z) {
        this.x = x;
        this.z = z;
    }

    /** -1, 0 or 1. */
    public int x() {
        return x;
    }

    /** -1, 0 or 1. */
    public int z() {
        return z;
    }
}
