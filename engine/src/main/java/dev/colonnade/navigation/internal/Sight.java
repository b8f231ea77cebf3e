package dev.colonnade.navigation.internal;

import dev.colonnade.navigation.NavigationGrid;

/** Walks the cells under a straight line. */
final class Sight {
    /** A line that misses a corner by less than about this much of a cell counts as going through it. */
    private static final double GRAZE = 1e-4;

    private Sight() {}

    /** Whether all are open and cost at most {@code maxCost}. The ends are in cells, and inside the grid. */
    static boolean isClear(byte[] costs, int columns, double fromX, double fromZ, double toX, double toZ, int maxCost) {
        int column = (int) fromX;
        int row = (int) fromZ;
        int columnsLeft = Math.abs((int) toX - column);
        int rowsLeft = Math.abs((int) toZ - row);
        int across = toX > fromX ? 1 : -1;
        int down = toZ > fromZ ? columns : -columns;
        double width = Math.abs(toX - fromX);
        double depth = Math.abs(toZ - fromZ);
        double graze = GRAZE * (width + depth);
        // Negative when the line reaches the next column before the next row.
        double lead = (toX > fromX ? column + 1 - fromX : fromX - column) * depth
                - (toZ > fromZ ? row + 1 - fromZ : fromZ - row) * width;
        int cell = row * columns + column;
        while (allows(costs[cell], maxCost)) {
            if (columnsLeft + rowsLeft == 0) {
                return true;
            }
            boolean nextColumn = columnsLeft > 0 && (rowsLeft == 0 || lead <= graze);
            boolean nextRow = rowsLeft > 0 && (columnsLeft == 0 || !(lead < -graze));
            if (nextColumn
                    && nextRow
                    && !(allows(costs[cell + across], maxCost) && allows(costs[cell + down], maxCost))) {
                return false;
            }
            if (nextColumn) {
                cell += across;
                lead += depth;
                columnsLeft--;
            }
            if (nextRow) {
                cell += down;
                lead -= width;
                rowsLeft--;
            }
        }
        return false;
    }

    private static boolean allows(int cost, int maxCost) {
        return cost != NavigationGrid.BLOCKED && cost <= maxCost;
    }
}
