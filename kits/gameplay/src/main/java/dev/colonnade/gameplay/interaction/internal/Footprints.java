package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.navigation.Navigation;
import dev.colonnade.navigation.NavigationGrid;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The rectangles on the ground that obstacles cover in one step, and their blocking of a grid. */
final class Footprints {
    private static final float CELL_SIZE = 0.5f;

    /** For each: the least X and Z, and the greatest. */
    private float[] corners = new float[64];

    private int used;

    void clear() {
        used = 0;
    }

    void add(float x, float z, float halfX, float halfZ) {
        if (!Float.isFinite(x + z + halfX + halfZ)) {
            return;
        } else if (used == corners.length) {
            corners = Arrays.copyOf(corners, 2 * used);
        }
        corners[used++] = x - halfX;
        corners[used++] = z - halfZ;
        corners[used++] = x + halfX;
        corners[used++] = z + halfZ;
    }

    /** Lays a square grid that reaches some metres past them all, if there are any. */
    void layGrid(Navigation navigation, float margin) {
        if (used == 0) {
            return;
        }
        float[] all = Arrays.copyOf(corners, 4);
        for (int i = 0; i < used; i++) {
            all[i % 4] = i % 4 < 2 ? Math.min(all[i % 4], corners[i]) : Math.max(all[i % 4], corners[i]);
        }
        float side = Math.max(all[2] - all[0], all[3] - all[1]) + 2 * margin;
        int cells = (int) Math.min(NavigationGrid.MAX_CELLS_ALONG, Math.ceil(side / CELL_SIZE));
        navigation.cover(all[0] - margin, all[1] - margin, cells, cells, Math.max(CELL_SIZE, side / cells));
    }

    /** Gives the cells that were blocked their costs back and blocks these, unless they are the same. */
    void stamp(NavigationGrid grid, BlockedCellsRef blocked) {
        if (grid.columns() == 0) {
            return;
        }
        long shape = 31 * (31L * grid.columns() + grid.rows()) + Float.floatToIntBits(grid.cellSize());
        // A game that lays its grid again has opened them all.
        boolean intact = shape == blocked.shape()
                && (blocked.cellsLength() == 0 || cost(grid, blocked.cells(0)) == NavigationGrid.BLOCKED);
        long digest = digest(grid);
        if (intact && digest == blocked.digest()) {
            return;
        }
        for (int i = 0; intact && i < blocked.cellsLength(); i++) {
            setCost(grid, blocked.cells(i), blocked.costs(i));
        }
        int[] cells = cells(grid)
                .filter(cell -> cost(grid, cell) != NavigationGrid.BLOCKED)
                .sorted()
                .distinct()
                .toArray();
        byte[] costs = new byte[cells.length];
        for (int i = 0; i < cells.length; i++) {
            costs[i] = (byte) cost(grid, cells[i]);
            setCost(grid, cells[i], NavigationGrid.BLOCKED);
        }
        blocked.set(new BlockedCells(digest, shape, cells, costs));
    }

    /** It does not depend on the order of the rectangles. */
    private long digest(NavigationGrid grid) {
        long digest = 0;
        for (int at = 0; at < used; at += 4) {
            long edges = 1;
            for (int i = at; i < at + 4; i++) {
                edges = (edges << 13) + line(grid, i) + 1;
            }
            digest += Digests.mix(edges);
        }
        return digest;
    }

    private IntStream cells(NavigationGrid grid) {
        IntStream.Builder cells = IntStream.builder();
        for (int at = 0; at < used; at += 4) {
            int lastColumn = Math.min(grid.columns() - 1, line(grid, at + 2));
            int lastRow = Math.min(grid.rows() - 1, line(grid, at + 3));
            for (int row = Math.max(0, line(grid, at + 1)); row <= lastRow; row++) {
                for (int column = Math.max(0, line(grid, at)); column <= lastColumn; column++) {
                    cells.add(row * grid.columns() + column);
                }
            }
        }
        return cells.build();
    }

    /** The column or row of one of the coordinates, which is at most one outside the grid. */
    private int line(NavigationGrid grid, int index) {
        boolean isX = index % 2 == 0;
        float first = isX ? grid.centerX(0) : grid.centerZ(0);
        return Math.clamp(
                Math.round((corners[index] - first) / grid.cellSize()), -1, isX ? grid.columns() : grid.rows());
    }

    private static int cost(NavigationGrid grid, int cell) {
        return grid.costAt(grid.centerX(cell % grid.columns()), grid.centerZ(cell / grid.columns()));
    }

    private static void setCost(NavigationGrid grid, int cell, int cost) {
        float x = grid.centerX(cell % grid.columns());
        float z = grid.centerZ(cell / grid.columns());
        grid.setCost(x, z, x, z, cost);
    }
}
