package dev.colonnade.navigation.internal;

import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.navigation.Navigation;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Holds a simulation's grid and searches, and writes them into its snapshots. */
public final class NavigationService implements Navigation, SimulationService, Snapshotted {
    private static final int DEFAULT_BUDGET = 10_000;

    private static final int FORMAT = 1;

    private final Host host = new Host();
    private final CostGrid grid = new CostGrid(host);
    private final FlowSearches flows = new FlowSearches(host, grid);
    private final PathQueue paths = new PathQueue(host, grid);
    private int budget = DEFAULT_BUDGET;

    @Override
    public CostGrid cover(float minX, float minZ, int columns, int rows, float cellSize) {
        grid.cover(minX, minZ, columns, rows, cellSize);
        flows.clear();
        paths.clear();
        return grid;
    }

    @Override
    public CostGrid grid() {
        return grid;
    }

    @Override
    public FlowSearches flows() {
        return flows;
    }

    @Override
    public PathQueue paths() {
        return paths;
    }

    @Override
    public int budget() {
        return budget;
    }

    @Override
    public void setBudget(int cellsPerStep) {
        if (cellsPerStep < 1) {
            throw new IllegalArgumentException("The budget must be at least 1 cell a step, not " + cellsPerStep);
        }
        host.change();
        budget = cellsPerStep;
    }

    @Override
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
