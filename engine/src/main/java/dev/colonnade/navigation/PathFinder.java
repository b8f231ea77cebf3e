package dev.colonnade.navigation;

/**
 * Finds a path for each entity that asks, one at a time and in the order of asking. An entity keeps its old path until the new
 * one is whole. A path is a list of corners in the middles of cells, of which the last is in the goal's.
 */
public interface PathFinder {
    /** The last whole answer for an entity. */
    enum Result {
        /** It has not asked, or its first search has not ended. */
        NONE,
        FOUND,
        /** The goal is blocked, outside the grid, or walled off. */
        NO_WAY
    }

    /**
     * Asks for a path, unless the entity has one to that cell and the grid has not changed since. So call it in each step for as
     * long as the path should be kept up to date. A start that is blocked is moved to open ground nearby.
     *
     * @throws IllegalStateException if no grid has been laid
     */
    void request(long entity, float fromX, float fromZ, float toX, float toZ);

    /** The same for a goal that may stray into a wall or off the grid, and is then moved to open ground nearby too. */
    void requestNear(long entity, float fromX, float fromZ, float toX, float toZ);

    /** Drops an entity's path and request. Despawning it does too. */
    void forget(long entity);

    Result result(long entity);

    /** The cost of the whole path before it was straightened, as metres of plain ground. It is infinite if there is none. */
    float distance(long entity);

    /** How many corners lie ahead. It is at least 1 if a path was found. */
    int cornerCount(long entity);

    /** Corners count from the next one, which is 0. */
    float cornerX(long entity, int corner);

    float cornerZ(long entity, int corner);

    /**
     * Tells where an entity has got to, and drops the next corner if it is in that one's cell.
     *
     * @param look whether also to drop a corner that it can cut, and to let the next request search again if it has lost sight
     *     of the next one. That costs a walk along both lines.
     */
    void advance(long entity, float x, float z, boolean look);
}
