package dev.colonnade.spatial.internal.search;

import dev.colonnade.spatial.internal.base.Capacity;
import java.util.Objects;

/** The answer to a search. It is a copy, so it outlasts the index that it came from. */
final class Found {
    private final Points points = new Points();
    private float[] distancesSquared = {};
    private int size;

    /** Empties the list, and makes room for this many. */
    void reset(int count) {
        size = 0;
        if (count > distancesSquared.length) {
            points.reserve(count);
            distancesSquared = new float[Capacity.atLeast(count)];
        }
    }

    void add(Points source, int point, double distanceSquared) {
        points.set(size, source, point);
        distancesSquared[size++] = (float) distanceSquared;
    }

    int size() {
        return size;
    }

    long entity(int index) {
        return points.entity(Objects.checkIndex(index, size));
    }

    float coordinate(int index, int axis) {
        return points.coordinate(Objects.checkIndex(index, size), axis);
    }

    float distanceSquared(int index) {
        return distancesSquared[Objects.checkIndex(index, size)];
    }
}
