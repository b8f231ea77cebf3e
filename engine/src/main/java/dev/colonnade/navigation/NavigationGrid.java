package dev.colonnade.navigation;

import dev.colonnade.scene.WorldOrigin;

/**
 * Square cells on the ground, each blocked or with a cost to cross. Columns run along X and rows along Z. Places are measured
 * from the {@link WorldOrigin}, like those of entities, and what lies outside the grid counts as blocked.
 */
public interface NavigationGrid {
    int MAX_CELLS_ALONG = 2048;

    /** The cost of a cell that cannot be entered. */
    int BLOCKED = 0;

    /** The cost of plain ground, and the lowest. */
    int OPEN = 1;

    /** The highest cost, at which the longest way over the largest grid still fits an int. */
    int MAX_COST = 30;

    /** It is 0 until a grid is laid. */
    int columns();

    int rows();

    float cellSize();

    /** The X of the middle of a column. */
    float centerX(int column);

    /** The Z of the middle of a row. */
    float centerZ(int row);

    /** The cost of the cell at a place. */
    int costAt(float x, float z);

    /** Blocks every cell that a box overlaps. */
    void block(float fromX, float fromZ, float toX, float toZ);

    /** Makes every cell that a box overlaps plain ground again. */
    void open(float fromX, float fromZ, float toX, float toZ);

    /**
     * Sets the cost of every cell that a box overlaps; merely touching one does not count. A box may be a point, and may
     * reach past the grid. Fields and paths are worked out again if this changes anything.
     *
     * @throws IllegalStateException if no grid has been laid
     */
    void setCost(float fromX, float fromZ, float toX, float toZ, int cost);

    /**
     * Whether something may go straight from one place to another: it meets no blocked cell, and does not slip between two
     * that share a corner. What starts outside the grid or in a blocked cell may go anywhere, so that it can get out.
     */
    boolean canPass(float fromX, float fromZ, float toX, float toZ);
}
