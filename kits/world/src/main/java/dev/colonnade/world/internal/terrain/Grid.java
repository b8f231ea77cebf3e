package dev.colonnade.world.internal.terrain;

import dev.colonnade.world.internal.limit.TerrainLimits;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.TerrainConfig;

/**
 * Where the heights are sampled. The sample of a column and a row has the index {@code row * columns + column}.
 *
 * @param columns the samples along X, one more than the cells
 * @param rows those along Z
 */
public record Grid(float minX, float minZ, float cellSize, int columns, int rows) {
    static Grid of(TerrainConfig config) {
        Plot.Rectangle extent = config.regions().getFirst().plot().bounds();
        float cell = config.cellSize();
        return new Grid(
                extent.minX(),
                extent.minZ(),
                cell,
                TerrainLimits.cells(extent.width(), cell) + 1,
                TerrainLimits.cells(extent.depth(), cell) + 1);
    }

    public double x(double column) {
        return minX + column * cellSize;
    }

    public double z(double row) {
        return minZ + row * cellSize;
    }

    /** With a fraction, and held to the grid. */
    public double column(double x) {
        return Math.clamp((x - minX) / cellSize, 0, columns - 1);
    }

    public double row(double z) {
        return Math.clamp((z - minZ) / cellSize, 0, rows - 1);
    }

    /** Of the nearest sample that there is. */
    public int index(int column, int row) {
        return Math.clamp(row, 0, rows - 1) * columns + Math.clamp(column, 0, columns - 1);
    }

    int nearest(double x, double z) {
        return index((int) (column(x) + 0.5), (int) (row(z) + 0.5));
    }

    Plot.Rectangle bounds() {
        return new Plot.Rectangle(minX, minZ, (float) x(columns - 1), (float) z(rows - 1));
    }
}
