package dev.colonnade.benchmarks.contender;

import dev.colonnade.engine.Display;

/** A scene of boxes that start and move as {@link Workload} says. */
public interface MovingScene extends AutoCloseable {
    static MovingScene named(String side, int count) {
        return switch (side) {
            case "colonnade" -> new ColonnadeScene(count, Display.OFF_SCREEN);
            case "jme" -> new JmeScene(count);
            case "copy" -> new CopiedScene(count);
            default -> throw new IllegalArgumentException("There is no scene '" + side + "'");
        };
    }

    /** Does what comes before a frame and is not timed. */
    void prepare();

    /** Does the processor's share of a frame. */
    void frame();

    /** The sum of the world coordinates that the last frame gave the boxes. */
    double sumPositions();

    @Override
    default void close() {}
}
