package dev.colonnade.spatial.internal.search;

/** How a {@link Grid} cuts one axis into equal cells. The first and the last also take whatever lies beyond them. */
final class Axis {
    /** The part of a cell by which its walls are moved outwards, to cover the rounding in {@link #cellOf}. */
    private static final double SLACK = 1e-3;

    private double min;
    private double max;
    private double origin;
    private double length;
    private int cells;
    private double cellSize;
    private double cellsPerMetre;

    /** Starts again with one cell, for points from {@code lowest} to {@code highest}. */
    void hold(double lowest, double highest) {
        min = lowest;
        max = highest;
        spanAll();
    }

    void spanAll() {
        span(min, max);
    }

    /** Spends the cells on this part of the axis only. */
    void span(double from, double to) {
        origin = Math.max(from, min);
        length = Math.max(0, Math.min(to, max) - origin);
        cut(1);
    }

    void cut(int count) {
        cells = count;
        cellSize = length / count;
        cellsPerMetre = count == 1 ? 0 : count / length;
    }

    int cells() {
        return cells;
    }

    double cellSize() {
        return cellSize;
    }

    /** The distance between the outermost points. */
    double extent() {
        return max - min;
    }

    boolean overlaps(double from, double to) {
        return from <= max && to >= min;
    }

    /** Never less for a greater coordinate, which is all that a search of a range relies on. */
    int cellOf(double coordinate) {
        return Math.max(0, Math.min(cells - 1, (int) ((coordinate - origin) * cellsPerMetre)));
    }

    /** At most the distance along this axis from a coordinate to any point in a cell. */
    double gap(double coordinate, int cell) {
        double low = cell == 0 ? min : origin + (cell - SLACK) * cellSize;
        double high = cell == cells - 1 ? max : origin + (cell + 1 + SLACK) * cellSize;
        if (coordinate < low) {
            return low - coordinate;
        }
        return coordinate > high ? coordinate - high : 0;
    }
}
