package dev.colonnade.benchmarks.contender;

/**
 * A world of entities with a position and a velocity. Entities are numbered, and the contender keeps its own kind of
 * handle for each number in an array that it made beforehand. The loops are inside, so that no side pays for a call.
 */
public interface Contender extends AutoCloseable {
    /** Makes an empty world with room for this many handles. */
    static Contender named(String name, int count) {
        return switch (name) {
            case "colonnade" -> new ColonnadeWorld(count, Movers.ByChunk.class, 1);
            case "colonnadeRows" -> new ColonnadeWorld(count, Movers.ByRow.class, 1);
            case "artemis" -> new ArtemisWorld(count);
            case "artemisPooled" -> new PooledArtemisWorld(count);
            case "dominion" -> new DominionWorld(count);
            case "ashley" -> new AshleyWorld(count);
            case "arrays" -> new ArrayWorld(count);
            default -> throw new IllegalArgumentException("There is no contender named " + name);
        };
    }

    /** Spawns all the entities one by one, each with its own position. */
    void spawnEach();

    /** Spawns all the entities with the position of number 0, in one call where there is one. */
    void spawnAlike();

    /** Does {@code position += velocity * dt} for every entity. */
    void move();

    /** Despawns the entities with these numbers, then spawns them anew, and completes anything deferred. */
    void replace(int[] numbers);

    /** Renumbers the entities: number {@code i} becomes what {@code order[i]} was. */
    void reorder(int[] order);

    /** Reads every entity's position through its handle, in the order of their numbers, and sums the coordinates. */
    double sumPositions();

    /** The number of live entities, as the world itself counts them. */
    int size();

    default long offHeapBytes() {
        return 0;
    }

    @Override
    default void close() {}
}
