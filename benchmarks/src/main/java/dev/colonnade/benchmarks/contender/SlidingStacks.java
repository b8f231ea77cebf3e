package dev.colonnade.benchmarks.contender;

import dev.colonnade.scene.Position;

/** Stacks of five boxes that slide over a floor without friction, so that all stay awake and in contact. */
public interface SlidingStacks extends AutoCloseable {
    int HEIGHT = 5;
    float METRES_A_SECOND = 0.25f;
    float FLOOR_SIDE_METRES = 2000;

    void step();

    int awake();

    Position positionOf(int box);

    @Override
    void close();

    static Position startOf(int box, int count) {
        int stack = box / HEIGHT;
        int side = (int) Math.ceil(Math.sqrt((double) count / HEIGHT));
        int row = stack / side;
        return new Position(1.5f * (stack % side), 0.5f + box % HEIGHT, 1.5f * row);
    }
}
