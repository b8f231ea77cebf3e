package dev.colonnade.benchmarks.contender;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.stream.IntStream;

/** The limit: one copy off the heap of a 3x4 matrix for each box. Writing the new positions into them is not timed. */
final class CopiedScene implements MovingScene {
    private static final int FLOATS = 12;
    private static final int ORIGIN = 9;
    private static final float[] STEP = {Workload.VX * Workload.DT, Workload.VY * Workload.DT, Workload.VZ * Workload.DT
    };

    private final int count;
    private final MemorySegment matrices;
    private final MemorySegment copy;

    CopiedScene(int count) {
        this.count = count;
        matrices = Arena.ofAuto().allocate((long) count * FLOATS * Float.BYTES, 64);
        copy = Arena.ofAuto().allocate(matrices.byteSize(), 64);
        for (int n = 0; n < count; n++) {
            for (int axis = 0; axis < 3; axis++) {
                matrices.setAtIndex(JAVA_FLOAT, index(n, axis), n + axis);
            }
        }
    }

    @Override
    public void prepare() {
        for (int n = 0; n < count; n++) {
            for (int axis = 0; axis < 3; axis++) {
                matrices.setAtIndex(
                        JAVA_FLOAT, index(n, axis), matrices.getAtIndex(JAVA_FLOAT, index(n, axis)) + STEP[axis]);
            }
        }
    }

    @Override
    public void frame() {
        copy.copyFrom(matrices);
    }

    @Override
    public double sumPositions() {
        return IntStream.range(0, 3 * count)
                .mapToDouble(i -> copy.getAtIndex(JAVA_FLOAT, index(i / 3, i % 3)))
                .sum();
    }

    private static long index(int box, int axis) {
        return (long) box * FLOATS + ORIGIN + axis;
    }
}
