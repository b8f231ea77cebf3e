package dev.colonnade.spatial.internal.search;

import dev.colonnade.ecs.Entities;
import dev.colonnade.spatial.internal.base.Capacity;
import dev.colonnade.spatial.internal.base.RadixSort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Points sorted into the cells of a grid, in which each crowded cell has a finer grid of its own. An evenly filled world
 * is one counting sort; clusters, however far apart, each get cells of their own size.
 *
 * <p>All grids share one table. Each has there the first point of each of its cells, the end of the last cell, and the
 * numbers of its inner grids. Those are found by where the cell's points start, in units of {@link #CROWD}.
 */
final class Grids {
    /** A cell with more points than this has an inner grid. */
    static final int CROWD = 32;

    private final Points points = new Points();
    private final List<Grid> grids = new ArrayList<>();
    private final RadixSort bySerial = new RadixSort();
    private int gridCount;
    private int[] table = {};
    private int tableSize;
    private int[] cellOfPoint = {};

    /** Sorts the first {@code count} points, which must be finite, and leaves {@code unsorted} in disorder. */
    void build(Points unsorted, int count, Entities entities) {
        gridCount = 0;
        tableSize = 0;
        points.reserve(count);
        if (count > cellOfPoint.length) {
            cellOfPoint = new int[Capacity.atLeast(count)];
        }
        if (count > 0) {
            addGrid(unsorted, 0, count, entities);
        }
    }

    boolean isEmpty() {
        return gridCount == 0;
    }

    Points points() {
        return points;
    }

    Grid outermost() {
        return grids.getFirst();
    }

    /** A cell's first point, which is also the end of the cell before it. */
    int start(int cell) {
        return table[cell];
    }

    /** The grid within a crowded cell. */
    Grid inner(Grid grid, int cell) {
        return grids.get(table[innerEntry(grid, cell)]);
    }

    private int addGrid(Points unsorted, int begin, int end, Entities entities) {
        int number = gridCount++;
        if (number == grids.size()) {
            grids.add(new Grid());
        }
        Grid grid = grids.get(number);
        grid.fit(unsorted, begin, end);
        if (grid.isPile()) {
            sortBySpawnOrder(unsorted, begin, end, entities);
            return number;
        }
        grid.firstCell = claim(grid.cellCount() + 1 + (end - begin) / CROWD);
        sortByCell(unsorted, grid);
        for (int cell = grid.firstCell, last = cell + grid.cellCount(); cell < last; cell++) {
            int from = table[cell];
            int to = table[cell + 1];
            if (to - from > CROWD) {
                unsorted.copyRange(points, from, to);
                int inner = addGrid(unsorted, from, to, entities);
                table[innerEntry(grid, cell)] = inner;
            }
        }
        return number;
    }

    private void sortByCell(Points unsorted, Grid grid) {
        int[] starts = table;
        int[] cells = cellOfPoint;
        int lastEntry = grid.firstCell + grid.cellCount();
        Arrays.fill(starts, grid.firstCell, lastEntry + 1, 0);
        // Short loops, so that the processor has many of their scattered accesses under way at once.
        for (int point = grid.begin; point < grid.end; point++) {
            cells[point] = grid.cellOf(unsorted, point);
        }
        for (int point = grid.begin; point < grid.end; point++) {
            starts[cells[point]]++;
        }
        for (int cell = grid.firstCell, end = grid.begin; cell <= lastEntry; cell++) {
            end += starts[cell];
            starts[cell] = end;
        }
        for (int point = grid.end - 1; point >= grid.begin; point--) {
            cells[point] = --starts[cells[point]];
        }
        for (int point = grid.begin; point < grid.end; point++) {
            points.set(cells[point], unsorted, point);
        }
    }

    /** In a pile every distance is a tie, so this lets a search for the nearest stop after the first few. */
    private void sortBySpawnOrder(Points unsorted, int begin, int end, Entities entities) {
        bySerial.reserve(end - begin);
        for (int point = begin; point < end; point++) {
            long entity = unsorted.entity(point);
            bySerial.set(point - begin, entities.isAlive(entity) ? entities.serial(entity) : 0, point);
        }
        bySerial.sort(0, end - begin);
        for (int point = begin; point < end; point++) {
            points.set(point, unsorted, bySerial.item(point - begin));
        }
    }

    private int innerEntry(Grid grid, int cell) {
        return grid.firstCell + grid.cellCount() + 1 + (table[cell] - grid.begin) / CROWD;
    }

    private int claim(int entries) {
        int first = tableSize;
        tableSize = Math.addExact(first, entries);
        if (tableSize > table.length) {
            table = Arrays.copyOf(table, Capacity.atLeast(tableSize));
        }
        return first;
    }
}
