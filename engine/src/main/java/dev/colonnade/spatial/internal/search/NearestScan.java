package dev.colonnade.spatial.internal.search;

import dev.colonnade.spatial.internal.copy.EntityFilter;

/**
 * Finds the points nearest to a place. It goes outwards from there through layers, their rows and their cells, each way
 * until those are too far to improve the {@link Shortlist}. For one thread.
 */
final class NearestScan {
    private final Shortlist best;
    private double x;
    private double y;
    private double z;

    NearestScan(EntityFilter filter) {
        best = new Shortlist(filter);
    }

    void setPlace(double placeX, double placeY, double placeZ) {
        x = placeX;
        y = placeY;
        z = placeZ;
    }

    void run(Grids grids, double range, int count, Found found) {
        best.reset(count, range * range);
        if (!grids.isEmpty() && count > 0) {
            visit(grids, grids.outermost());
        }
        best.drainTo(grids.points(), found);
    }

    private void visit(Grids grids, Grid grid) {
        if (grid.isPile()) {
            scanPile(grids.points(), grid);
            return;
        }
        int home = grid.y.cellOf(y);
        boolean up = true;
        boolean down = true;
        for (int step = 0; up || down; step++) {
            up = up && home + step < grid.y.cells() && visitLayer(grids, grid, home + step);
            down = down && home > step && visitLayer(grids, grid, home - step - 1);
        }
    }

    /** Like the next two, it returns whether it was near enough that the one beyond it may matter. */
    private boolean visitLayer(Grids grids, Grid grid, int layer) {
        double gap = grid.y.gap(y, layer);
        double gapSquared = gap * gap;
        if (gapSquared > best.limit()) {
            return false;
        }
        int home = grid.z.cellOf(z);
        boolean up = grids.start(grid.row(layer, 0)) < grids.start(grid.row(layer + 1, 0));
        boolean down = up;
        for (int step = 0; up || down; step++) {
            up = up && home + step < grid.z.cells() && visitRow(grids, grid, layer, home + step, gapSquared);
            down = down && home > step && visitRow(grids, grid, layer, home - step - 1, gapSquared);
        }
        return true;
    }

    private boolean visitRow(Grids grids, Grid grid, int layer, int row, double layerGapSquared) {
        double gap = grid.z.gap(z, row);
        double gapSquared = layerGapSquared + gap * gap;
        if (gapSquared > best.limit()) {
            return false;
        }
        int first = grid.row(layer, row);
        double reach = Math.sqrt(best.limit() * RangeScan.MARGIN - gapSquared);
        int begin = grids.start(first + grid.x.cellOf(x - reach));
        int end = grids.start(first + grid.x.cellOf(x + reach) + 1);
        if (end - begin <= Grids.CROWD) {
            scan(grids.points(), begin, end);
            return true;
        }
        int home = grid.x.cellOf(x);
        boolean up = true;
        boolean down = true;
        for (int step = 0; up || down; step++) {
            up = up && home + step < grid.x.cells() && visitCell(grids, grid, first, home + step, gapSquared);
            down = down && home > step && visitCell(grids, grid, first, home - step - 1, gapSquared);
        }
        return true;
    }

    private boolean visitCell(Grids grids, Grid grid, int first, int along, double rowGapSquared) {
        double gap = grid.x.gap(x, along);
        if (rowGapSquared + gap * gap > best.limit()) {
            return false;
        }
        int begin = grids.start(first + along);
        int end = grids.start(first + along + 1);
        if (end - begin > Grids.CROWD) {
            visit(grids, grids.inner(grid, first + along));
        } else {
            scan(grids.points(), begin, end);
        }
        return true;
    }

    private void scan(Points points, int begin, int end) {
        for (int point = begin; point < end; point++) {
            double distanceSquared = points.distanceSquared(point, x, y, z);
            if (distanceSquared <= best.limit()) {
                best.offer(points, point, distanceSquared);
            }
        }
    }

    /** A pile is in spawn order, so once one of it has lost a tie the rest would too. */
    private void scanPile(Points points, Grid pile) {
        double distanceSquared = points.distanceSquared(pile.begin, x, y, z);
        int point = pile.begin;
        while (point < pile.end && distanceSquared <= best.limit() && best.offer(points, point, distanceSquared)) {
            point++;
        }
    }
}
