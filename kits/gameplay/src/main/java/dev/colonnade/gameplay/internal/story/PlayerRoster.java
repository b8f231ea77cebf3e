package dev.colonnade.gameplay.internal.story;

import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.Arrays;
import java.util.Objects;

/** The players that have a story, the oldest first. One that is spawned in a step joins after it. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
public final class PlayerRoster implements SimulationService {
    private final Class<? extends Record> mark;
    private Simulation simulation;
    private Query query;
    private long[] players = new long[0];
    private int size;

    /** Of the entities that have this component. */
    public PlayerRoster(Class<? extends Record> mark) {
        this.mark = mark;
    }

    @Override
    public void open(Simulation opened, boolean usedInSteps) {
        simulation = opened;
        query = opened.query(Filter.with(mark));
    }

    @Override
    public void beforeStep() {
        refresh();
    }

    /** Brings it up to date, and returns it. */
    public PlayerRoster current() {
        if (simulation.isIdle()) {
            refresh();
        } else {
            dropDead();
        }
        return this;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public long get(int index) {
        return players[Objects.checkIndex(index, size)];
    }

    public long[] toArray() {
        return Arrays.copyOf(players, size);
    }

    /** A service's query can be refreshed only between steps. */
    private void refresh() {
        size = query.refresh().sortBySpawnOrder().size();
        players = size > players.length ? new long[size] : players;
        for (int i = 0; i < size; i++) {
            players[i] = query.get(i);
        }
    }

    private void dropDead() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (simulation.isAlive(players[i])) {
                players[kept++] = players[i];
            }
        }
        size = kept;
    }
}
