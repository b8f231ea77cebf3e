package dev.colonnade.world.internal.foliage.farm;

import dev.colonnade.simulation.Simulation;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** Reads and edits {@link FarmableWear} in place, as a sorted table. */
public final class Wear {
    private final FarmableWearRef state;

    public Wear(Simulation simulation) {
        state = simulation.resourceRef(FarmableWearRef.class);
    }

    public int count() {
        return state.count();
    }

    public long plant(int row) {
        return state.plants(row);
    }

    public float health(int row) {
        return state.health(row);
    }

    /** It differs whenever the harvested plants do. */
    public long digest() {
        return state.harvested();
    }

    /** A plant's row, or if it has none, -1 less the row that it would get. */
    int rowOf(long plant) {
        int low = 0;
        int high = count() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            if (plant(middle) == plant) {
                return middle;
            } else if (plant(middle) < plant) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1 - low;
    }

    boolean isHarvested(long plant) {
        int row = rowOf(plant);
        return row >= 0 && health(row) == 0;
    }

    /** Leaves a standing plant with less health. With none it is harvested until {@code due}. */
    void lower(long plant, float health, long due) {
        int row = rowOf(plant);
        if (row < 0) {
            row = -1 - row;
            open(row);
        }
        set(row, plant, health, health == 0 ? due : FarmableWear.NEVER);
        if (health == 0) {
            state.nextDue(Math.min(state.nextDue(), due));
            state.harvested(state.harvested() + plant);
        }
    }

    void revive(long harvested) {
        int last = count() - 1;
        for (int row = rowOf(harvested); row < last; row++) {
            copy(row + 1, row);
        }
        set(last, 0, 0, 0);
        state.count(last);
        state.harvested(state.harvested() - harvested);
    }

    /** Revives the plants whose time has come, and tells of each. */
    void reviveDue(long tick, LongConsumer told) {
        if (tick < state.nextDue()) {
            return;
        }
        long next = FarmableWear.NEVER;
        for (int row = count() - 1; row >= 0; row--) {
            long plant = plant(row);
            if (state.due(row) <= tick) {
                revive(plant);
                told.accept(plant);
            } else {
                next = Math.min(next, state.due(row));
            }
        }
        state.nextDue(next);
    }

    private void open(int row) {
        if (count() == state.plantsLength()) {
            FarmableWear old = state.get();
            int room = Math.max(16, 2 * count());
            state.plants(Arrays.copyOf(old.plants(), room));
            state.health(Arrays.copyOf(old.health(), room));
            state.due(Arrays.copyOf(old.due(), room));
        }
        for (int to = count(); to > row; to--) {
            copy(to - 1, to);
        }
        state.count(count() + 1);
    }

    private void copy(int from, int to) {
        set(to, plant(from), health(from), state.due(from));
    }

    private void set(int row, long plant, float health, long due) {
        state.plants(row, plant);
        state.health(row, health);
        state.due(row, due);
    }
}
