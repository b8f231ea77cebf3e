package dev.colonnade.world.internal.foliage.scatter;

import java.util.Arrays;

/** The plants of one type in and around a tile, in a grid whose cells are at least a gap wide. */
final class Gaps {
    private static final int MOST_CELLS = 64;

    private final double minX;
    private final double minZ;
    private final double gap;
    private final double cellSize;
    private final int cells;

    /** Chains of plants, which are numbered from 1. */
    private final int[] lastInCell;

    private int[] earlier = new int[64];
    private float[] places = new float[128];
    private int count;

    /** @param expected about how many it will hold */
    Gaps(double tileX, double tileZ, double tileSize, double gap, double expected) {
        minX = tileX - gap;
        minZ = tileZ - gap;
        this.gap = gap;
        double span = tileSize + 2 * gap;
        cells = Math.clamp((long) Math.min(span / gap, 2 * Math.sqrt(expected)), 1, MOST_CELLS);
        cellSize = span / cells;
        lastInCell = new int[cells * cells];
    }

    /** One that is farther than the gap from the tile is ignored. */
    void add(float x, float z) {
        if (x < minX || z < minZ || x > minX + cells * cellSize || z > minZ + cells * cellSize) {
            return;
        }
        if (++count == earlier.length) {
            earlier = Arrays.copyOf(earlier, 2 * count);
            places = Arrays.copyOf(places, 4 * count);
        }
        int cell = cellOf(z - minZ) * cells + cellOf(x - minX);
        earlier[count] = lastInCell[cell];
        lastInCell[cell] = count;
        places[2 * count] = x;
        places[2 * count + 1] = z;
    }

    boolean isFree(float x, float z) {
        for (int row = cellOf(z - minZ - gap); row <= cellOf(z - minZ + gap); row++) {
            for (int column = cellOf(x - minX - gap); column <= cellOf(x - minX + gap); column++) {
                for (int other = lastInCell[row * cells + column]; other != 0; other = earlier[other]) {
                    double dx = (double) places[2 * other] - x;
                    double dz = (double) places[2 * other + 1] - z;
                    if (dx * dx + dz * dz < gap * gap) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private int cellOf(double offset) {
        return Math.clamp((long) (offset / cellSize), 0, cells - 1);
    }
}
