package dev.colonnade.benchmarks.contender;

/** Entities of four kinds, interleaved in spawn order, each moved by the update hook of its kind. */
public interface Updaters extends AutoCloseable {
    /** How fast each kind moves. */
    float WALK = 1;

    float RUN = 2;
    float CRAWL = 0.5f;
    float FLEE = -1;

    static Updaters named(String name, int count) {
        return switch (name) {
            case "colonnade" -> new BehaviorUpdaters(count);
            case "ashley" -> new AshleyUpdaters(count);
            default -> throw new IllegalArgumentException("There is no contender named " + name);
        };
    }

    void update();

    /** Each entity's coordinates, in spawn order. */
    float[] positions();

    @Override
    default void close() {}
}
