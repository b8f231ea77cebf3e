package dev.colonnade.net.server;

import java.util.Arrays;

/**
 * Entities by their cell across X and Z, as lists that are linked through arrays by slot. The grid wraps round, so it covers any world
 * in constant memory, and a cell's list may also hold entities that are far away.
 */
final class PlaceGrid {
    static final int NONE = -1;

    /** The cell of those that have no position. */
    static final int EVERYWHERE = 256 * 256;

    private static final int SIDE = 256;

    private final float cellsPerMetre;
    private final int[] heads = new int[EVERYWHERE + 1];
    private int[] cells = {};
    private int[] next = {};
    private int[] previous = {};
    private long[] entities = {};
    private float[] places = {};

    PlaceGrid(float cellMetres) {
        cellsPerMetre = 1 / cellMetres;
        Arrays.fill(heads, NONE);
    }

    /** The column or row of a coordinate, before it wraps. */
    int line(float metres) {
        return (int) Math.floor(metres * cellsPerMetre);
    }

    static int cell(int column, int row) {
        return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
    }

    void put(int slot, long entity, float x, float z) {
        link(slot, entity, cell(line(x), line(z)));
        places[2 * slot] = x;
        places[2 * slot + 1] = z;
    }

    void putEverywhere(int slot, long entity) {
        link(slot, entity, EVERYWHERE);
    }

    /** Its {@link #next} stays, so that a walk can go on. */
    void remove(int slot) {
        if (cells[slot] == NONE) {
            return;
        } else if (previous[slot] == NONE) {
            heads[cells[slot]] = next[slot];
        } else {
            next[previous[slot]] = next[slot];
        }
        if (next[slot] != NONE) {
            previous[next[slot]] = previous[slot];
        }
        cells[slot] = NONE;
    }

    int first(int cell) {
        return heads[cell];
    }

    int next(int slot) {
        return next[slot];
    }

    /** It may have died since. */
    long entity(int slot) {
        return entities[slot];
    }

    float distanceSquared(int slot, float x, float z) {
        float acrossX = places[2 * slot] - x;
        float acrossZ = places[2 * slot + 1] - z;
        return acrossX * acrossX + acrossZ * acrossZ;
    }

    private void link(int slot, long entity, int cell) {
        if (slot >= cells.length) {
            grow(2 * slot + 1);
        }
        entities[slot] = entity;
        if (cells[slot] != cell) {
            remove(slot);
            cells[slot] = cell;
            previous[slot] = NONE;
            next[slot] = heads[cell];
            if (heads[cell] != NONE) {
                previous[heads[cell]] = slot;
            }
            heads[cell] = slot;
        }
    }

    private void grow(int slots) {
        int had = cells.length;
        cells = Arrays.copyOf(cells, slots);
        Arrays.fill(cells, had, slots, NONE);
        next = Arrays.copyOf(next, slots);
        previous = Arrays.copyOf(previous, slots);
        entities = Arrays.copyOf(entities, slots);
        places = Arrays.copyOf(places, 2 * slots);
    }
}
