package dev.colonnade.navigation.internal;

import dev.colonnade.navigation.Direction;
import dev.colonnade.navigation.NavigationGrid;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A search that spreads from a goal, cheapest first, and can stop and go on at any cell. With a cell to reach it is A*, and
 * without one Dijkstra's algorithm. Each cell that it reaches learns its cost and its first move towards the goal.
 *
 * <p>A move costs the sum of its two cells' costs, times 5 if it is straight and 7 if it is diagonal. A diagonal move needs
 * both cells beside it open.
 *
 * <p>It goes on when the grid changes, because starting again would never end on a grid that keeps changing. Its answer is
 * then out of date, but its moves still form no cycle.
 */
final class Wavefront {
    /** The cost of a straight move over plain ground. */
    static final int PLAIN_MOVE = 10;

    static final int UNREACHED = Integer.MAX_VALUE;

    private static final int STRAIGHT = 5;
    private static final int DIAGONAL = 7;
    private static final int SETTLED = 0x10;
    private static final int MOVE_MASK = 0x0F;

    private final CostGrid grid;
    private final CellHeap open = new CellHeap();
    private int[] costs = {};
    private byte[] moves = {};

    /** The cells that were reached, so that a short search is forgotten and saved in a short time. */
    private int[] reached = {};

    private int reachedCount;
    private int sought = CostGrid.OUTSIDE;

    Wavefront(CostGrid grid) {
        this.grid = grid;
    }

    /** Starts a search for a cell, or given {@link CostGrid#OUTSIDE} for all. */
    void start(int cell) {
        clear();
        int cells = grid.costs().length;
        if (costs.length != cells) {
            costs = new int[cells];
            moves = new byte[cells];
            reached = new int[cells];
            Arrays.fill(costs, UNREACHED);
            Arrays.fill(moves, Moves.NOWHERE_CODE);
        }
        sought = cell;
    }

    void clear() {
        for (int i = 0; i < reachedCount; i++) {
            costs[reached[i]] = UNREACHED;
            moves[reached[i]] = Moves.NOWHERE_CODE;
        }
        reachedCount = 0;
        sought = CostGrid.OUTSIDE;
        open.clear();
    }

    void addGoal(int cell) {
        if (grid.costs()[cell] != NavigationGrid.BLOCKED) {
            reach(cell, cell % grid.columns(), cell / grid.columns(), 0, Moves.HERE_CODE);
        }
    }

    /** Visits cells until it is done or the budget is spent, and returns what is left of that. */
    int spread(int budget) {
        int left = budget;
        while (left > 0 && !isDone()) {
            left--;
            int cell = open.removeFirst();
            if ((moves[cell] & SETTLED) == 0) {
                moves[cell] |= SETTLED;
                visit(cell);
            }
        }
        return left;
    }

    boolean isDone() {
        return open.isEmpty() || hasFound();
    }

    boolean hasFound() {
        return sought != CostGrid.OUTSIDE && (moves[sought] & SETTLED) != 0;
    }

    int sought() {
        return sought;
    }

    int costOf(int cell) {
        return costs[cell];
    }

    /** The cell that comes after this one on the way to the goal, or at the goal the same one. */
    int after(int cell) {
        Direction move = Moves.of(moves[cell] & MOVE_MASK);
        return cell + move.z() * grid.columns() + move.x();
    }

    void copyTo(int[] allCosts, byte[] allMoves) {
        System.arraycopy(costs, 0, allCosts, 0, costs.length);
        for (int cell = 0; cell < moves.length; cell++) {
            allMoves[cell] = (byte) (moves[cell] & MOVE_MASK);
        }
    }

    long sizeBytes() {
        return 2L * Integer.BYTES + reachedCount * (2L * Integer.BYTES + 1) + open.sizeBytes();
    }

    void save(ByteBuffer out) {
        out.putInt(sought).putInt(reachedCount);
        for (int i = 0; i < reachedCount; i++) {
            out.putInt(reached[i]).putInt(costs[reached[i]]).put(moves[reached[i]]);
        }
        open.save(out);
    }

    void restore(ByteBuffer in) {
        int lastCell = grid.costs().length - 1;
        start(Saved.within(in.getInt(), CostGrid.OUTSIDE, lastCell, "cell sought"));
        for (int left = Saved.within(in.getInt(), 0, lastCell + 1, "number of cells reached"); left > 0; left--) {
            int cell = Saved.within(in.getInt(), 0, lastCell, "cell reached");
            reached[reachedCount++] = cell;
            costs[cell] = Saved.within(in.getInt(), 0, UNREACHED - 1, "cost of a way");
            moves[cell] = in.get();
            Saved.within(moves[cell] & ~SETTLED, 0, Moves.HERE_CODE, "move");
            Saved.within(after(cell), 0, lastCell, "cell moved to");
        }
        open.restore(in, lastCell);
    }

    private void visit(int cell) {
        byte[] ground = grid.costs();
        int columns = grid.columns();
        int column = cell % columns;
        int row = cell / columns;
        if (ground[cell] == NavigationGrid.BLOCKED) {
            return;
        }
        for (int code = 0; code < Moves.COUNT; code++) {
            Direction move = Moves.of(code);
            int toColumn = column + move.x();
            int toRow = row + move.z();
            if (toColumn < 0 || toColumn >= columns || toRow < 0 || toRow >= grid.rows()) {
                continue;
            }
            int next = toRow * columns + toColumn;
            if ((moves[next] & SETTLED) != 0
                    || ground[next] == NavigationGrid.BLOCKED
                    || ground[row * columns + toColumn] == NavigationGrid.BLOCKED
                    || ground[toRow * columns + column] == NavigationGrid.BLOCKED) {
                continue;
            }
            int cost = costs[cell] + (ground[cell] + ground[next]) * (move.x() * move.z() == 0 ? STRAIGHT : DIAGONAL);
            if (cost < costs[next]) {
                reach(next, toColumn, toRow, cost, code ^ 1);
            }
        }
    }

    private void reach(int cell, int column, int row, int cost, int move) {
        if (costs[cell] == UNREACHED) {
            reached[reachedCount++] = cell;
        }
        costs[cell] = cost;
        moves[cell] = (byte) move;
        int across = sought == CostGrid.OUTSIDE ? 0 : Math.abs(column - sought % grid.columns());
        int down = sought == CostGrid.OUTSIDE ? 0 : Math.abs(row - sought / grid.columns());
        int cellsLeft = Math.max(across, down);
        int leastLeft = 2 * (STRAIGHT * cellsLeft + (DIAGONAL - STRAIGHT) * Math.min(across, down));
        open.add(cost + leastLeft, cellsLeft, cell);
    }
}
