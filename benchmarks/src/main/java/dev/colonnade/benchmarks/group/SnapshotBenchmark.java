package dev.colonnade.benchmarks.group;

import dev.colonnade.benchmarks.contender.ColonnadeWorld;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A snapshot into reused memory, a restore in place, and one plain copy of as many bytes off the heap. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class SnapshotBenchmark {
    @Param({"snapshot", "restore", "copy"})
    public String side;

    @Param("1000000")
    public int count;

    private Simulation simulation;
    private Runnable work;

    @Setup
    public void fill() {
        simulation = ColonnadeWorld.filled(count);
        Snapshot snapshot = simulation.snapshot();
        work = switch (side) {
            case "snapshot" -> () -> simulation.snapshot(snapshot);
            case "restore" -> () -> simulation.restore(snapshot);
            default -> {
                MemorySegment from =
                        Arena.ofAuto().allocate(snapshot.sizeBytes(), 64).fill((byte) 1);
                MemorySegment to = Arena.ofAuto().allocate(snapshot.sizeBytes(), 64);
                yield () -> to.copyFrom(from);
            }
        };
    }

    @Benchmark
    public void transfer() {
        work.run();
    }

    @TearDown
    public void close() {
        simulation.close();
    }
}
