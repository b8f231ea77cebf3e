package dev.colonnade.navigation.internal;

import dev.colonnade.navigation.NavigationGrid;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The cost of each cell, row after row, with a version that searches compare. */
public final class CostGrid implements NavigationGrid {

    static final int OUTSIDE = -1;

    /** How many cells from open ground something may be, and still be led out. */
    private static final int ESCAPE_CELLS = 4;

    private final Host host;
    private double minX;
    private double minZ;
    private float cellSize = 1;
    private double cellsPerMetre = 1;
    private int columns;
    private int rows;
    private byte[] costs = {};
    private long version;

    CostGrid(Host host) {
        this.host = host;
    }

    @Override
    public int columns() {
        return columns;
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public float cellSize() {
        return cellSize;
    }

    @Override
    public float centerX(int column) {
        return (float) (minX + (column + 0.5) * cellSize);
    }

    @Override
    public float centerZ(int row) {
        return (float) (minZ + (row + 0.5) * cellSize);
    }

    @Override
    public int costAt(float x, float z) {
        int cell = cellAt(x, z);
        return cell == OUTSIDE ? BLOCKED : costs[cell];
    }

    @Override
    public void block(float fromX, float fromZ, float toX, float toZ) {
        setCost(fromX, fromZ, toX, toZ, BLOCKED);
    }

    @Override
    public void open(float fromX, float fromZ, float toX, float toZ) {
        setCost(fromX, fromZ, toX, toZ, OPEN);
    }

    @Override
    public void setCost(float fromX, float fromZ, float toX, float toZ, int cost) {
        if (cost < BLOCKED || cost > MAX_COST) {
            throw new IllegalArgumentException(
                    "A cell's cost must be from 1 to %d, or 0 to block it, not %d".formatted(MAX_COST, cost));
        }
        checkBox(fromX, fromZ, toX, toZ);
        host.change();
        boolean changed = false;
        int firstColumn = firstColumn(fromX, toX);
        int lastColumn = lastColumn(fromX, toX);
        for (int row = firstRow(fromZ, toZ), lastRow = lastRow(fromZ, toZ); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                changed |= costs[row * columns + column] != cost;
                costs[row * columns + column] = (byte) cost;
            }
        }
        version += changed ? 1 : 0;
    }

    @Override
    public boolean canPass(float fromX, float fromZ, float toX, float toZ) {
        int from = cellAt(fromX, fromZ);
        return from == OUTSIDE
                || from == cellAt(toX, toZ)
                || costs[from] == BLOCKED
                || isClear(fromX, fromZ, toX, toZ, MAX_COST);
    }

    /** Moves it with all that is on it, as a large world shifts its origin. */
    public void move(float x, float z) {
        if (!Float.isFinite(x + z)) {
            throw new IllegalArgumentException("The grid cannot move by %s, %s".formatted(x, z));
        }
        host.change();
        minX += x;
        minZ += z;
    }

    void cover(float cornerX, float cornerZ, int newColumns, int newRows, float newCellSize) {
        if (Math.min(newColumns, newRows) < 1 || Math.max(newColumns, newRows) > MAX_CELLS_ALONG) {
            throw new IllegalArgumentException(
                    "A grid has 1 to %d cells along each side, not %d by %d. Use larger cells."
                            .formatted(MAX_CELLS_ALONG, newColumns, newRows));
        }
        if (!(newCellSize > 0) || !Float.isFinite(cornerX + cornerZ + newCellSize)) {
            throw new IllegalArgumentException(
                    "A grid needs a finite corner and a positive cell size, not %s, %s and %s"
                            .formatted(cornerX, cornerZ, newCellSize));
        }
        host.change();
        lay(cornerX, cornerZ, newColumns, newRows, newCellSize);
        Arrays.fill(costs, (byte) OPEN);
        version++;
    }

    /** Rises with each change of the costs. */
    long version() {
        return version;
    }

    /** By cell, row after row, and not a copy. */
    byte[] costs() {
        return costs;
    }

    int cellAt(float x, float z) {
        double column = columnAt(x);
        double row = rowAt(z);
        return column >= 0 && column < columns && row >= 0 && row < rows
                ? ((int) row) * columns + (int) column
                : OUTSIDE;
    }

    float cellX(int cell) {
        return centerX(cell % columns);
    }

    float cellZ(int cell) {
        return centerZ(cell / columns);
    }

    /** The cell at a place if it is open, or else the nearest open one within a few cells, or {@link #OUTSIDE}. */
    int openCellNear(float x, float z) {
        int here = cellAt(x, z);
        if (here != OUTSIDE && costs[here] != BLOCKED) {
            return here;
        }
        int nearest = OUTSIDE;
        float least = Float.POSITIVE_INFINITY;
        float reach = ESCAPE_CELLS * cellSize;
        for (int row = firstRow(z - reach, z + reach); row <= lastRow(z - reach, z + reach); row++) {
            for (int column = firstColumn(x - reach, x + reach); column <= lastColumn(x - reach, x + reach); column++) {
                float dx = centerX(column) - x;
                float dz = centerZ(row) - z;
                if (costs[row * columns + column] != BLOCKED && dx * dx + dz * dz < least) {
                    least = dx * dx + dz * dz;
                    nearest = row * columns + column;
                }
            }
        }
        return nearest;
    }

    /** Whether a straight line stays in open cells of at most this cost. Through a corner, both cells beside it count. */
    boolean isClear(float fromX, float fromZ, float toX, float toZ, int maxCost) {
        return cellAt(fromX, fromZ) != OUTSIDE
                && cellAt(toX, toZ) != OUTSIDE
                && Sight.isClear(costs, columns, columnAt(fromX), rowAt(fromZ), columnAt(toX), rowAt(toZ), maxCost);
    }

    void checkBox(float fromX, float fromZ, float toX, float toZ) {
        checkLaid();
        if (Float.isNaN(fromX) || Float.isNaN(fromZ) || Float.isNaN(toX) || Float.isNaN(toZ)) {
            throw new IllegalArgumentException(
                    "A box on the grid cannot run from %s, %s to %s, %s".formatted(fromX, fromZ, toX, toZ));
        }
    }

    void checkLaid() {
        if (columns == 0) {
            throw new IllegalStateException("There is no navigation grid. Lay one with Navigation.cover(...) first.");
        }
    }

    int firstColumn(float from, float to) {
        return first(columnAt(from), columnAt(to));
    }

    int lastColumn(float from, float to) {
        return last(columnAt(from), columnAt(to), columns);
    }

    int firstRow(float from, float to) {
        return first(rowAt(from), rowAt(to));
    }

    int lastRow(float from, float to) {
        return last(rowAt(from), rowAt(to), rows);
    }

    long sizeBytes() {
        return 2L * Double.BYTES + 2 * Integer.BYTES + Float.BYTES + Long.BYTES + costs.length;
    }

    void save(ByteBuffer out) {
        out.putDouble(minX).putDouble(minZ).putInt(columns).putInt(rows);
        out.putFloat(cellSize).putLong(version).put(costs);
    }

    void restore(ByteBuffer in) {
        lay(
                in.getDouble(),
                in.getDouble(),
                Saved.within(in.getInt(), 0, MAX_CELLS_ALONG, "number of columns"),
                Saved.within(in.getInt(), 0, MAX_CELLS_ALONG, "number of rows"),
                in.getFloat());
        version = in.getLong();
        Saved.getBytes(in, costs, MAX_COST, "cost of a cell");
    }

    private void lay(double cornerX, double cornerZ, int newColumns, int newRows, float newCellSize) {
        minX = cornerX;
        minZ = cornerZ;
        columns = newColumns;
        rows = newRows;
        cellSize = newCellSize;
        cellsPerMetre = 1.0 / newCellSize;
        if (costs.length != columns * rows) {
            costs = new byte[columns * rows];
        }
    }

    private double columnAt(float x) {
        return (x - minX) * cellsPerMetre;
    }

    private double rowAt(float z) {
        return (z - minZ) * cellsPerMetre;
    }

    private static int first(double from, double to) {
        return Math.max(0, (int) Math.floor(Math.min(from, to) + overlap(from, to)));
    }

    private static int last(double from, double to, int cells) {
        return Math.min(cells - 1, (int) Math.floor(Math.max(from, to) - overlap(from, to)));
    }

    /** How far a box must reach into a cell, so that an edge which rounding has moved still only touches it. */
    private static double overlap(double from, double to) {
        return from == to ? 0 : Math.min(1e-3, Math.abs(to - from) / 2);
    }
}
