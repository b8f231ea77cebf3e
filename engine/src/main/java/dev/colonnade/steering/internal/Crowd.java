package dev.colonnade.steering.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Rows;
import dev.colonnade.scene.PositionColumnsView;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.spatial.internal.cells.PointBlock;
import dev.colonnade.spatial.internal.cells.PointCells;
import dev.colonnade.steering.Separation;
import dev.colonnade.steering.SeparationColumnsView;
import java.util.concurrent.atomic.AtomicInteger;

/** Those who have {@link Separation}, and how their neighbours push them. Each step fills it afresh, so it is no state. */
final class Crowd implements SimulationService {
    private static final ThreadLocal<int[]> RUNS = ThreadLocal.withInitial(PointCells::newRuns);

    private final PointCells cells = new PointCells();
    private final AtomicInteger claimed = new AtomicInteger();

    /** X and Z for each place in the cells. */
    private float[] pushes = {};

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {}

    @Override
    public void beforeStep() {
        cells.clear();
        claimed.set(0);
    }

    void add(Rows rows, PositionColumnsView position, SeparationColumnsView separation, Entities entities) {
        PointBlock block = cells.add(keyOf(rows, entities), rows.count());
        Settings.check(separation.strength(), "separation.strength", rows, entities);
        Settings.load(separation.distance(), block.radii(), "separation.distance", rows, entities);
        Lanes.load(position.x(), block.xs());
        Lanes.load(position.y(), block.ys());
        Lanes.load(position.z(), block.zs());
    }

    void sort() {
        cells.sort();
        if (pushes.length < 2 * cells.count()) {
            pushes = new float[2 * cells.xs().length];
        }
    }

    /** Works out the pushes on so many more. Which thread takes which makes no difference. */
    void pushNext(int count, boolean simd) {
        int from = claimed.getAndAdd(count);
        int to = Math.min(from + count, cells.count());
        if (simd) {
            PushVectorKernels.push(cells, from, to, RUNS.get(), pushes);
        } else {
            PushKernels.push(cells, from, to, RUNS.get(), pushes);
        }
    }

    /** Returns false if they are not known, as when a game has turned one of the systems off. */
    boolean readPushes(Rows rows, Entities entities, float[] x, float[] z) {
        PointBlock block = cells.block(keyOf(rows, entities));
        if (block == null || block.count() != rows.count() || claimed.get() < cells.count()) {
            return false;
        }
        float[] all = pushes;
        for (int row = 0, count = block.count(); row < count; row++) {
            int place = block.placeOf(row);
            x[row] = all[2 * place];
            z[row] = all[2 * place + 1];
        }
        return true;
    }

    private static int keyOf(Rows rows, Entities entities) {
        return entities.slotOf(rows.entity(0));
    }
}
