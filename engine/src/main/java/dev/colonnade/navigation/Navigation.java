package dev.colonnade.navigation;

import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A simulation's grid, and the searches over it. Every simulation of an engine has it, and it holds nothing until the grid is
 * {@linkplain #cover laid}.
 *
 * <p>A system or behavior takes it as {@code @Reads} to ask, on any thread, and as {@code @Writes} to change it. Other code
 * gets it from {@link Simulation#service}, between steps. Snapshots and saves have all of it, unfinished searches too.
 */
public final class Navigation implements SimulationService, Snapshotted {
    public static final int DEFAULT_BUDGET = 10_000;

    private static final int FORMAT = 1;

    private final Host host = new Host();
    private final NavigationGrid grid = new NavigationGrid(host);
    private final FlowFields flows = new FlowFields(host, grid);
    private final PathFinder paths = new PathFinder(host, grid);
    private int budget = DEFAULT_BUDGET;

    /** Creates one for {@link SimulationBuilder#ownService}. */
    public Navigation() {}

    /**
     * Lays a new grid of open cells from a corner towards +X and +Z, and forgets all fields and paths.
     *
     * @throws IllegalArgumentException past {@link NavigationGrid#MAX_CELLS_ALONG}, or if a number is out of range
     */
    public NavigationGrid cover(float minX, float minZ, int columns, int rows, float cellSize) {
        grid.cover(minX, minZ, columns, rows, cellSize);
        flows.clear();
        paths.clear();
        return grid;
    }

    public NavigationGrid grid() {
        return grid;
    }

    public FlowFields flows() {
        return flows;
    }

    public PathFinder paths() {
        return paths;
    }

    /** The cells that flow fields may visit in a step. Paths may visit as many again. */
    public int budget() {
        return budget;
    }

    public void setBudget(int cellsPerStep) {
        if (cellsPerStep < 1) {
            throw new IllegalArgumentException("The budget must be at least 1 cell a step, not " + cellsPerStep);
        }
        host.change();
        budget = cellsPerStep;
    }

    /** Spends one budget on the searches that wait. Steering calls it in each step, and a loading level may call it more. */
    public void work() {
        if (grid.columns() > 0) {
            host.change();
            flows.work(budget);
            paths.work(budget);
        }
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        host.open(simulation);
    }

    @Override
    public String savedName() {
        return "Navigation";
    }

    @Override
    public int snapshotBytes() {
        return Math.toIntExact(2L * Integer.BYTES + grid.sizeBytes() + flows.sizeBytes() + paths.sizeBytes());
    }

    @Override
    public void save(ByteBuffer out) {
        out.order(ByteOrder.LITTLE_ENDIAN).putInt(FORMAT).putInt(budget);
        grid.save(out);
        flows.save(out);
        paths.save(out);
    }

    @Override
    public void restore(ByteBuffer in) {
        Saved.within(in.order(ByteOrder.LITTLE_ENDIAN).getInt(), FORMAT, FORMAT, "format");
        budget = Saved.within(in.getInt(), 1, Integer.MAX_VALUE, "budget");
        grid.restore(in);
        flows.restore(in);
        paths.restore(in);
    }
}
