package dev.colonnade.storage.internal;

/**
 * Up to {@link #CAPACITY} rows of one table. A chunk's values lie in one block for each of the table's components,
 * found by the chunk's {@link #id()}. A chunk that empties is recycled, possibly for another table.
 *
 * <p>A <em>location</em> names one row of one chunk in a non-negative int:
 *
 * <pre>
 * bit  31 | 30 ........ 10 | 9 ... 0
 *       0 |    chunk id    |   row
 * </pre>
 */
public final class Chunk {
    private static final int ROW_BITS = 10;

    public static final int CAPACITY = 1 << ROW_BITS;

    static final int MAX_CHUNKS = 1 << (31 - ROW_BITS);

    private final int id;
    private Table table;
    private int rows;

    // When a row last came or went, which counts as a change to every component.
    private long mark;
    private long version;

    Chunk(int id, Table table) {
        this.id = id;
        this.table = table;
    }

    /** The chunk id in a location. */
    public static int idOf(int location) {
        return location >>> ROW_BITS;
    }

    /** The row in a location. */
    public static int rowOf(int location) {
        return location & (CAPACITY - 1);
    }

    public int id() {
        return id;
    }

    public Table table() {
        return table;
    }

    /** The number of rows in use. */
    public int rows() {
        return rows;
    }

    public int location(int row) {
        return id << ROW_BITS | row;
    }

    long mark() {
        return mark;
    }

    long version() {
        return version;
    }

    void reassign(Table newTable) {
        table = newTable;
    }

    void resize(int newRows, ChangeClock clock) {
        rows = newRows;
        mark = clock.mark();
        version = clock.version();
    }

    void clearMark() {
        mark = 0;
    }
}
