package dev.colonnade.gameplay.story;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import java.util.Arrays;
import java.util.Objects;

/** The players that have a story, the oldest first. One that is spawned in a step joins after it. */
public final class Roster {
    private final Query query;
    private long[] players = new long[0];
    private int size;

    Roster(Query query) {
        this.query = query;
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
    void refresh() {
        size = query.refresh().sortBySpawnOrder().size();
        players = size > players.length ? new long[size] : players;
        for (int i = 0; i < size; i++) {
            players[i] = query.get(i);
        }
    }

    void dropDead(Entities entities) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (entities.isAlive(players[i])) {
                players[kept++] = players[i];
            }
        }
        size = kept;
    }
}
