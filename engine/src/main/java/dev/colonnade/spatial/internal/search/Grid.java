package dev.colonnade.spatial.internal.search;

/**
 * One level of {@link Grids}: a box of cells that fits a run of points. Cells are numbered along x, in rows along z, in
 * layers along y, so the points of neighbouring cells in a row are one run.
 */
final class Grid {
    private static final int POINTS_PER_CELL = 2;

    /** Keeps a walk along an empty row short. A longer world gets grids within its cells. */
    private static final int MAX_CELLS_ALONG = 4096;

    /** Each row that a search touches is a cache miss, and each further cell in it is not. So rows are wide. */
    private static final double ROW_WIDTH_IN_CELLS = 3;

    private static final int SAMPLES = 8;
    private static final int SAMPLE_SIZE = 32;
    private static final long GOLDEN_RATIO = 0x9E3779B9L;

    final Axis x = new Axis();
    final Axis y = new Axis();
    final Axis z = new Axis();
    int begin;
    int end;

    /** Where this grid's entries start in the table that all grids share. */
    int firstCell;

    /** Chooses cells for a run of points. Unless they are a pile, they do not all fall into one. */
    void fit(Points points, int from, int to) {
        begin = from;
        end = to;
        measure(points);
        if (to - from > SAMPLES * SAMPLE_SIZE) {
            spanMost(x, points, 0);
            spanMost(y, points, 1);
            spanMost(z, points, 2);
            if (x.cellSize() + y.cellSize() + z.cellSize() == 0) {
                x.spanAll();
                y.spanAll();
                z.spanAll();
            }
        }
        cut((to - from) / POINTS_PER_CELL);
    }

    /** Whether all the points are at one place, so that no cells can part them. */
    boolean isPile() {
        return x.extent() + y.extent() + z.extent() == 0;
    }

    int cellCount() {
        return x.cells() * y.cells() * z.cells();
    }

    /** The first cell of a row. */
    int row(int layer, int row) {
        return firstCell + (layer * z.cells() + row) * x.cells();
    }

    int cellOf(Points points, int point) {
        return row(y.cellOf(points.y(point)), z.cellOf(points.z(point))) + x.cellOf(points.x(point));
    }

    private void measure(Points points) {
        float minX = Float.POSITIVE_INFINITY;
        float minY = minX;
        float minZ = minX;
        float maxX = Float.NEGATIVE_INFINITY;
        float maxY = maxX;
        float maxZ = maxX;
        for (int point = begin; point < end; point++) {
            float px = points.x(point);
            float py = points.y(point);
            float pz = points.z(point);
            // Seldom true, and much cheaper than Math.min, which must look for NaN.
            if (px < minX || px > maxX || py < minY || py > maxY || pz < minZ || pz > maxZ) {
                minX = Math.min(minX, px);
                minY = Math.min(minY, py);
                minZ = Math.min(minZ, pz);
                maxX = Math.max(maxX, px);
                maxY = Math.max(maxY, py);
                maxZ = Math.max(maxZ, pz);
            }
        }
        x.hold(minX, maxX);
        y.hold(minY, maxY);
        z.hold(minZ, maxZ);
    }

    /** Spans what each of several samples spans, and a margin. An outlier counts only if every sample has one. */
    private void spanMost(Axis axis, Points points, int coordinate) {
        double from = Double.NEGATIVE_INFINITY;
        double to = Double.POSITIVE_INFINITY;
        for (int sample = 0; sample < SAMPLES; sample++) {
            double min = Double.POSITIVE_INFINITY;
            double max = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < SAMPLE_SIZE; i++) {
                long fraction = (sample * SAMPLE_SIZE + i) * GOLDEN_RATIO & 0xFFFFFFFFL;
                float value = points.coordinate(begin + (int) ((fraction * (end - begin)) >>> 32), coordinate);
                min = Math.min(min, value);
                max = Math.max(max, value);
            }
            from = Math.max(from, min);
            to = Math.min(to, max);
        }
        double margin = (to - from) / 3;
        axis.span(from - margin, to + margin);
    }

    /** Cuts the longest side of the cells again and again, so a flat world gets one layer and a tower one column. */
    private void cut(int wanted) {
        while (cellCount() < wanted) {
            double alongX = cuttable(x) * ROW_WIDTH_IN_CELLS;
            double alongY = cuttable(y);
            double alongZ = cuttable(z);
            if (alongX + alongY + alongZ == 0) {
                return;
            }
            Axis longest = alongX >= Math.max(alongY, alongZ) ? x : alongZ >= alongY ? z : y;
            longest.cut(longest.cells() + 1 + longest.cells() / 16);
        }
    }

    private static double cuttable(Axis axis) {
        return axis.cells() < MAX_CELLS_ALONG ? axis.cellSize() : 0;
    }
}
