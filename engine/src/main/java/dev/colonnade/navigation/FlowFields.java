package dev.colonnade.navigation;

/**
 * Numbered fields, each of which knows the cheapest way from every cell to its goal, for any number of agents. When the grid
 * or a goal changes, the fields are worked out again in turn, and each answers as before until its new form is whole.
 */
public interface FlowFields {
    /** Fields are numbered from 0 to one less than this. */
    int MAX_FIELDS = 32;

    /** Makes a field lead to the cell at a place. */
    void leadTo(int field, float x, float z);

    /**
     * Makes a field lead to whichever open cell of a box is cheapest to reach. Naming the same cells again costs nothing.
     *
     * @throws IllegalArgumentException if the box lies outside the grid
     * @throws IllegalStateException if no grid has been laid
     */
    void leadTo(int field, float fromX, float fromZ, float toX, float toZ);

    /** Frees a field, which then leads nowhere. */
    void remove(int field);

    /** Whether a field is whole, and fits the grid and its goal as they are now. */
    boolean isCurrent(int field);

    /** Which way to go from a place. In a blocked cell or just outside the grid, that is the way to open ground. */
    Direction direction(int field, float x, float z);

    /** The cost of the way from the cell at a place, as metres of plain ground. It is infinite if none is known. */
    float distance(int field, float x, float z);

    /** Whether the goal is at most two cells of plain ground away. */
    boolean isNearGoal(int field, float x, float z);
}
