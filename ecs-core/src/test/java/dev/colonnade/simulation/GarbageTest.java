package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Position;
import dev.colonnade.fixture.PositionColumns;
import dev.colonnade.fixture.PositionCommands;
import dev.colonnade.fixture.PositionEditor;
import dev.colonnade.fixture.PositionRef;
import dev.colonnade.fixture.PositionView;
import dev.colonnade.fixture.ScoreReduction;
import dev.colonnade.fixture.VelocityColumnsView;
import dev.colonnade.fixture.VelocityRef;
import java.lang.management.ManagementFactory;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GarbageTest {
    private static final int STEPS = 20;
    private static final long LIMIT_BYTES_PER_STEP = 1024;

    static final class Motion {
        @EachEntity
        static void fall(VelocityRef velocity, Step step) {
            velocity.y(velocity.y() - 9.81f * step.dt());
        }

        @EachChunk
        static void move(PositionColumns position, VelocityColumnsView velocity, Step step) {
            position.addScaled(velocity, step.dt());
        }
    }

    static final class Sprawling {
        /** Its bytecode is longer than the 325 bytes up to which the JIT inlines a hot method. */
        @EachEntity
        static void orbit(PositionRef p, VelocityRef v, GameRandom random) {
            v.x(v.x() * 0.5f - p.y() * v.z() * 0.01f + p.z() * v.y() * 0.01f + random.nextFloat());
            v.y(v.y() * 0.5f - p.z() * v.x() * 0.01f + p.x() * v.z() * 0.01f + random.nextFloat());
            v.z(v.z() * 0.5f - p.x() * v.y() * 0.01f + p.y() * v.x() * 0.01f + random.nextFloat());
            p.x(p.x() * 0.5f + v.x() * 0.1f + p.y() * p.z() * 0.01f - v.y() * v.z() * 0.01f);
            p.y(p.y() * 0.5f + v.y() * 0.1f + p.z() * p.x() * 0.01f - v.z() * v.x() * 0.01f);
            p.z(p.z() * 0.5f + v.z() * 0.1f + p.x() * p.y() * 0.01f - v.x() * v.y() * 0.01f);
        }
    }

    static final class Churning {
        @EachEntity
        static void replace(
                long entity,
                PositionView position,
                GameRandom random,
                Commands commands,
                PositionCommands positions,
                ScoreReduction score) {
            score.addToSum(position.x());
            if (random.chance(0.05)) {
                commands.despawn(entity);
                positions.x(commands.spawn(Mover.class), random.nextFloat());
            }
        }
    }

    static final class Sorting {
        @EachStep
        static void rank(@With(Position.class) Query movers, PositionEditor position, GameRandom random) {
            position.x(movers.sortBySpawnOrder().sortBy(position::x).get(0), random.nextFloat());
        }
    }

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** Vectors are heap objects until the JIT has compiled their loop, so this steps until it has, within a bound. */
    @ParameterizedTest
    @ValueSource(classes = {Motion.class, Sprawling.class, Churning.class, Sorting.class})
    void aSteadyStepMakesUnderAKibibyteOfGarbageOnAllThreads(Class<?> systems) {
        try (Simulation simulation = Fixtures.builder(systems).threads(2).build()) {
            simulation.spawnMany(Mover.class, Fixtures.CROWD);
            simulation.step();

            long bytes = Long.MAX_VALUE;
            for (int attempt = 0; attempt < 1000 && bytes >= LIMIT_BYTES_PER_STEP; attempt++) {
                bytes = bytesPerStep(simulation);
            }

            assertThat(bytes).isLessThan(LIMIT_BYTES_PER_STEP);
        }
    }

    private long bytesPerStep(Simulation simulation) {
        long[] ids = Stream.concat(simulation.systems().workers().stream(), Stream.of(Thread.currentThread()))
                .mapToLong(Thread::threadId)
                .toArray();
        long[] before = threads.getThreadAllocatedBytes(ids);
        for (int step = 0; step < STEPS; step++) {
            simulation.step();
        }
        long[] after = threads.getThreadAllocatedBytes(ids);
        assertThat(LongStream.of(before).sum())
                .as("allocation is being counted")
                .isPositive();
        return (LongStream.of(after).sum() - LongStream.of(before).sum()) / STEPS;
    }
}
