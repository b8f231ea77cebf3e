package dev.colonnade.benchmarks.contender;

import dev.colonnade.benchmarks.contender.Movers.Mover;
import dev.colonnade.benchmarks.contender.Movers.Position;
import dev.colonnade.benchmarks.contender.Movers.Velocity;
import dev.colonnade.simulation.Simulation;
import java.util.Arrays;

/** Colonnade through its public API, with all its checks on. */
public final class ColonnadeWorld implements Contender {
    private final Simulation simulation;
    private final PositionLookup positions;
    private long[] handles;
    private long[] victims = {};

    ColonnadeWorld(int count, Class<?> systems, int threads) {
        simulation = Simulation.builder("bench")
                .entityClasses(Mover.class)
                .systems(systems)
                .threads(threads)
                .build();
        positions = simulation.access(PositionLookup.class);
        handles = new long[count];
    }

    /** A world whose {@link #move} is compute-heavy. */
    public static Contender heavy(int count, int threads) {
        return new ColonnadeWorld(count, Movers.Heavy.class, threads);
    }

    /** A simulation of this many moving entities. */
    public static Simulation filled(int count) {
        ColonnadeWorld world = new ColonnadeWorld(count, Movers.ByChunk.class, 1);
        world.spawnEach();
        return world.simulation;
    }

    @Override
    public void spawnEach() {
        for (int n = 0; n < handles.length; n++) {
            spawn(n);
        }
    }

    @Override
    public void spawnAlike() {
        simulation.spawnMany(
                Mover.class, handles, new Position(0, 1, 2), new Velocity(Workload.VX, Workload.VY, Workload.VZ));
    }

    @Override
    public void move() {
        simulation.step();
    }

    @Override
    public void replace(int[] numbers) {
        if (victims.length < numbers.length) {
            victims = new long[numbers.length];
        }
        for (int i = 0; i < numbers.length; i++) {
            victims[i] = handles[numbers[i]];
        }
        simulation.despawnMany(victims, numbers.length);
        for (int n : numbers) {
            spawn(n);
        }
    }

    @Override
    public void reorder(int[] order) {
        long[] before = handles;
        handles = Arrays.stream(order).mapToLong(n -> before[n]).toArray();
    }

    @Override
    public double sumPositions() {
        double sum = 0;
        for (long handle : handles) {
            Position position = positions.get(handle);
            sum += position.x() + position.y() + position.z();
        }
        return sum;
    }

    @Override
    public int size() {
        return simulation.entityCount();
    }

    @Override
    public long offHeapBytes() {
        return simulation.offHeapBytes();
    }

    @Override
    public void close() {
        simulation.close();
    }

    private void spawn(int n) {
        handles[n] = simulation.spawn(
                Mover.class, new Position(n, n + 1, n + 2), new Velocity(Workload.VX, Workload.VY, Workload.VZ));
    }
}
