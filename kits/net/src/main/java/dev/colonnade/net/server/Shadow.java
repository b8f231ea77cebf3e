package dev.colonnade.net.server;

import dev.colonnade.simulation.FlatState;
import org.jspecify.annotations.Nullable;

/** What the clients that see an entity have been told of it. There is one for all of them, and none while nobody sees it. */
final class Shadow {
    final long entity;
    final int slot;
    final long networkId;
    final int classIndex;

    /** By share; null for a record that it lacks. */
    final @Nullable FlatState[] records;

    long parent;
    long owner;

    /** Whether it has neither a parent nor children. */
    boolean isAlone;

    /** The update that it was last brought up to. */
    long update = -1;

    // Where that update's sections lie: the public ones, and then the private ones.
    int sectionsStart;
    int publicEnd;
    int privateEnd;

    // Of the client whose area is being surveyed.
    long mark;
    boolean wasOwned;

    Shadow(long entity, int slot, long networkId, int classIndex, int shares) {
        this.entity = entity;
        this.slot = slot;
        this.networkId = networkId;
        this.classIndex = classIndex;
        records = new FlatState[shares];
    }
}
