package dev.colonnade.spatial.internal.search;

import dev.colonnade.spatial.internal.base.Capacity;
import dev.colonnade.spatial.internal.copy.EntityFilter;
import java.util.Arrays;

/** The nearest points offered so far, as a heap with the worst on top. Of two at one distance, the older is better. */
final class Shortlist {
    private final EntityFilter filter;
    private int[] points = {};
    private double[] distancesSquared = {};
    private int size;
    private int wanted;
    private double limit;

    Shortlist(EntityFilter filter) {
        this.filter = filter;
    }

    void reset(int count, double rangeSquared) {
        size = 0;
        wanted = count;
        limit = rangeSquared;
    }

    /** The squared distance beyond which no point can get on the list. */
    double limit() {
        return limit;
    }

    /** Takes a point within the limit, and returns false if it loses a tie for the last place. */
    boolean offer(Points source, int point, double distanceSquared) {
        if (!filter.accepts(source.entity(point))) {
            return true;
        }
        if (size < wanted) {
            append(source, point, distanceSquared);
        } else if (isWorse(source, 0, point, distanceSquared)) {
            replaceWorst(source, point, distanceSquared);
        } else {
            return false;
        }
        if (size == wanted) {
            limit = distancesSquared[0];
        }
        return true;
    }

    /** Moves the points to an answer, nearest first. */
    void drainTo(Points source, Found found) {
        int count = size;
        while (size > 1) {
            size--;
            int point = points[size];
            double distanceSquared = distancesSquared[size];
            put(size, points[0], distancesSquared[0]);
            replaceWorst(source, point, distanceSquared);
        }
        found.reset(count);
        for (int i = 0; i < count; i++) {
            found.add(source, points[i], distancesSquared[i]);
        }
    }

    private void append(Points source, int point, double distanceSquared) {
        if (size == points.length) {
            points = Arrays.copyOf(points, Capacity.atLeast(size));
            distancesSquared = Arrays.copyOf(distancesSquared, points.length);
        }
        int place = size++;
        while (place > 0) {
            int parent = (place - 1) / 2;
            if (isWorse(source, parent, point, distanceSquared)) {
                break;
            }
            put(place, points[parent], distancesSquared[parent]);
            place = parent;
        }
        put(place, point, distanceSquared);
    }

    private void replaceWorst(Points source, int point, double distanceSquared) {
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            if (child + 1 < size && isWorse(source, child + 1, points[child], distancesSquared[child])) {
                child++;
            }
            if (!isWorse(source, child, point, distanceSquared)) {
                break;
            }
            put(place, points[child], distancesSquared[child]);
            place = child;
        }
        put(place, point, distanceSquared);
    }

    private boolean isWorse(Points source, int place, int point, double distanceSquared) {
        return distancesSquared[place] == distanceSquared
                ? filter.isOlder(source.entity(point), source.entity(points[place]))
                : distancesSquared[place] > distanceSquared;
    }

    private void put(int place, int point, double distanceSquared) {
        points[place] = point;
        distancesSquared[place] = distanceSquared;
    }
}
