package dev.colonnade.ecs;

import java.nio.ByteBuffer;

/** A service whose state is copied and restored with its simulation's, and so rolls back with it. */
public interface Snapshotted {
    /** Its name in saves, unique in a simulation. The bytes there may come from any earlier version of the game, or from a damaged file. */
    String savedName();

    /** The most bytes that {@link #save} would write now. */
    int snapshotBytes();

    /** Writes the state. Equal states should give equal bytes, or a diff of two snapshots will report them. */
    void save(ByteBuffer out);

    /** Replaces the state with what {@link #save} wrote. The buffer is valid only during the call. */
    void restore(ByteBuffer in);
}
