package dev.colonnade.navigation.internal;

import dev.colonnade.navigation.NavigationGrid;
import dev.colonnade.navigation.PathFinder;
import java.nio.ByteBuffer;

/**
 * Finds one path with A*, and then pulls it straight: a stretch of cells is replaced by a line that crosses none dearer than
 * the cheapest of them. Both can stop and go on in a later step.
 */
final class PathSearch {
    /** The most cells of the path that one line replaces, since each is tested again for every cell that it gains. */
    private static final int MAX_LEG = 128;

    /** Looking along so many cells is about as much work as visiting one. */
    private static final int LOOKS_PER_VISIT = 8;

    private final CostGrid grid;
    private final Wavefront wave;
    private final Corners corners = new Corners();

    /** The last corner, and how far a line from it is known to be good. */
    private int anchor;

    private int cursor;
    private int legLength;
    private int cheapest;
    private boolean done;

    PathSearch(CostGrid grid) {
        this.grid = grid;
        wave = new Wavefront(grid);
    }

    void start(int from, int to) {
        corners.clear();
        wave.start(from);
        if (from != CostGrid.OUTSIDE && to != CostGrid.OUTSIDE) {
            wave.addGoal(to);
        }
        done = false;
        cursor = from;
        startLeg();
    }

    /** Returns what is left of the budget. */
    int work(int budget) {
        int left = wave.spread(budget);
        done = wave.isDone() && !wave.hasFound();
        while (left > 0 && wave.hasFound() && !done) {
            left -= 1 + legLength / LOOKS_PER_VISIT;
            straighten();
        }
        return left;
    }

    boolean isDone() {
        return done;
    }

    void answer(Way way) {
        way.result = wave.hasFound() ? PathFinder.Result.FOUND : PathFinder.Result.NO_WAY;
        way.cost = wave.hasFound() ? wave.costOf(wave.sought()) : 0;
        way.corners.set(corners);
        way.next = 0;
    }

    long sizeBytes() {
        return 4L * Integer.BYTES + wave.sizeBytes() + corners.sizeBytes();
    }

    void save(ByteBuffer out) {
        wave.save(out);
        corners.save(out);
        out.putInt(anchor).putInt(cursor).putInt(legLength).putInt(cheapest);
    }

    void restore(ByteBuffer in) {
        int lastCell = grid.costs().length - 1;
        wave.restore(in);
        corners.restore(in, lastCell);
        anchor = Saved.within(in.getInt(), 0, lastCell, "corner");
        cursor = Saved.within(in.getInt(), 0, lastCell, "corner");
        legLength = Saved.within(in.getInt(), 0, MAX_LEG, "length of a leg");
        cheapest = in.getInt();
        done = false;
    }

    private void straighten() {
        int next = wave.after(cursor);
        if (next == cursor) {
            corners.add(cursor);
            done = true;
            return;
        }
        cheapest = Math.min(cheapest, grid.costs()[next]);
        if (legLength == 0 || (legLength < MAX_LEG && isClear(next))) {
            cursor = next;
            legLength++;
        } else {
            corners.add(cursor);
            startLeg();
        }
    }

    private boolean isClear(int to) {
        return grid.isClear(grid.cellX(anchor), grid.cellZ(anchor), grid.cellX(to), grid.cellZ(to), cheapest);
    }

    private void startLeg() {
        anchor = cursor;
        legLength = 0;
        cheapest = NavigationGrid.MAX_COST;
    }
}
