package dev.colonnade.spatial.internal.search;

import dev.colonnade.spatial.internal.base.Capacity;
import dev.colonnade.spatial.internal.copy.EntityFilter;
import java.util.Arrays;

/** Finds the points in a sphere or a box, in the order in which the grids hold them. For one thread. */
public final class RangeScan {
    /** Widens the cells that are looked at, to cover the rounding in a distance. */
    public static final double MARGIN = 1 + 1e-12;

    private boolean sphere;
    private double x;
    private double y;
    private double z;
    private double radiusSquared;
    private double minX;
    private double minY;
    private double minZ;
    private double maxX;
    private double maxY;
    private double maxZ;
    private int[] matches = {};
    private int count;

    void setSphere(double centerX, double centerY, double centerZ, double radius) {
        double reach = radius * MARGIN;
        setBox(centerX - reach, centerY - reach, centerZ - reach, centerX + reach, centerY + reach, centerZ + reach);
        sphere = true;
        x = centerX;
        y = centerY;
        z = centerZ;
        radiusSquared = radius * radius;
    }

    void setBox(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        sphere = false;
        minX = fromX;
        minY = fromY;
        minZ = fromZ;
        maxX = toX;
        maxY = toY;
        maxZ = toZ;
    }

    void run(Grids grids, EntityFilter filter, Found found) {
        count = 0;
        if (!grids.isEmpty()) {
            visit(grids, grids.outermost());
        }
        Points points = grids.points();
        found.reset(count);
        for (int i = 0; i < count; i++) {
            int point = matches[i];
            if (filter.accepts(points.entity(point))) {
                found.add(points, point, sphere ? points.distanceSquared(point, x, y, z) : 0);
            }
        }
    }

    private void visit(Grids grids, Grid grid) {
        if (!(grid.x.overlaps(minX, maxX) && grid.y.overlaps(minY, maxY) && grid.z.overlaps(minZ, maxZ))) {
            return;
        }
        if (grid.isPile()) {
            scan(grids.points(), grid.begin, grid.end);
            return;
        }
        int firstX = grid.x.cellOf(minX);
        int endX = grid.x.cellOf(maxX) + 1;
        int firstZ = grid.z.cellOf(minZ);
        int lastZ = grid.z.cellOf(maxZ);
        for (int layer = grid.y.cellOf(minY), lastY = grid.y.cellOf(maxY); layer <= lastY; layer++) {
            for (int row = firstZ; row <= lastZ; row++) {
                int first = grid.row(layer, row);
                visitCells(grids, grid, first + firstX, first + endX);
            }
        }
    }

    private void visitCells(Grids grids, Grid grid, int firstCell, int endCell) {
        int begin = grids.start(firstCell);
        int end = grids.start(endCell);
        if (end - begin > Grids.CROWD) {
            for (int cell = firstCell; cell < endCell; cell++) {
                if (grids.start(cell + 1) - grids.start(cell) > Grids.CROWD) {
                    scan(grids.points(), begin, grids.start(cell));
                    visit(grids, grids.inner(grid, cell));
                    begin = grids.start(cell + 1);
                }
            }
        }
        scan(grids.points(), begin, end);
    }

    /** Notes every point and keeps those that match, because a branch on the match could not be predicted. */
    private void scan(Points points, int begin, int end) {
        if (count + end - begin > matches.length) {
            matches = Arrays.copyOf(matches, Capacity.atLeast(count + end - begin));
        }
        int kept = count;
        for (int point = begin; point < end; point++) {
            matches[kept] = point;
            kept += sphere ? inSphere(points, point) : inBox(points, point);
        }
        count = kept;
    }

    private int inSphere(Points points, int point) {
        return (int) (~Double.doubleToRawLongBits(radiusSquared - points.distanceSquared(point, x, y, z)) >>> 63);
    }

    private int inBox(Points points, int point) {
        float px = points.x(point);
        float py = points.y(point);
        float pz = points.z(point);
        return px >= minX && px <= maxX && py >= minY && py <= maxY && pz >= minZ && pz <= maxZ ? 1 : 0;
    }
}
