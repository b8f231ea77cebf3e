package dev.colonnade.navigation.internal;

import dev.colonnade.navigation.Direction;

/** The {@link Direction}s as the codes that fields hold, which are their ordinals. */
final class Moves {

    /** The codes below this are moves, and each differs from its opposite in the lowest bit. */
    static final int COUNT = 8;

    static final byte HERE_CODE = 8;
    static final byte NOWHERE_CODE = 9;

    private static final Direction[] BY_CODE = Direction.values();

    private Moves() {}

    static Direction of(int code) {
        return BY_CODE[code];
    }

    /** The move with these signs. */
    static Direction towards(int x, int z) {
        for (Direction direction : BY_CODE) {
            if (direction.x() == Integer.signum(x) && direction.z() == Integer.signum(z)) {
                return direction;
            }
        }
        throw new AssertionError();
    }
}
