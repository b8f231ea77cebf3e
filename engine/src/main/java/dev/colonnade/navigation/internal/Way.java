package dev.colonnade.navigation.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.navigation.PathFinder;
import java.nio.ByteBuffer;

/** What one entity has asked of the {@link PathFinder}, and the last whole answer. */
final class Way {
    long entity = Entities.NONE;

    /** The cells between which a path is wanted. Either may be {@link CostGrid#OUTSIDE}. */
    int from;

    int to;

    /** The goal and the grid's version when the latest search began. */
    int searchedTo;

    long version;

    boolean queued;
    PathFinder.Result result = PathFinder.Result.NONE;
    int cost;
    final Corners corners = new Corners();

    /** The first corner that has not been passed. */
    int next;

    void reset(long owner) {
        entity = owner;
        from = CostGrid.OUTSIDE;
        to = CostGrid.OUTSIDE;
        searchedTo = CostGrid.OUTSIDE;
        version = 0;
        queued = false;
        result = PathFinder.Result.NONE;
        cost = 0;
        next = 0;
        corners.clear();
    }

    long sizeBytes() {
        return Long.BYTES + 5L * Integer.BYTES + 2 + corners.sizeBytes();
    }

    void save(ByteBuffer out) {
        out.putInt(from).putInt(to).putInt(searchedTo).putLong(version).put((byte) (queued ? 1 : 0));
        out.put((byte) (result == PathFinder.Result.NO_WAY ? 1 : 0)).putInt(cost);
        corners.save(out);
        out.putInt(next);
    }

    void restore(ByteBuffer in, int lastCell) {
        from = Saved.within(in.getInt(), CostGrid.OUTSIDE, lastCell, "path's start");
        to = Saved.within(in.getInt(), CostGrid.OUTSIDE, lastCell, "path's goal");
        searchedTo = in.getInt();
        version = in.getLong();
        queued = in.get() != 0;
        result = in.get() != 0 ? PathFinder.Result.NO_WAY : PathFinder.Result.NONE;
        cost = in.getInt();
        corners.restore(in, lastCell);
        next = Saved.within(in.getInt(), 0, Math.max(0, corners.size() - 1), "next corner");
        if (corners.size() > 0) {
            result = PathFinder.Result.FOUND;
        }
    }
}
