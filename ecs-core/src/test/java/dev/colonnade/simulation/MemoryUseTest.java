package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Frozen;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthView;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.Position;
import dev.colonnade.fixture.Score;
import dev.colonnade.fixture.ScoreReduction;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.fixture.Target;
import dev.colonnade.fixture.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class MemoryUseTest {
    private static final int MILLION = 1_000_000;

    @Component
    record Bit0() {}

    @Component
    record Bit1() {}

    @Component
    record Bit2() {}

    @Component
    record Bit3() {}

    @Component
    record Bit4() {}

    @Component
    record Bit5() {}

    @Component
    record Bit6() {}

    @Component
    record Bit7() {}

    static final class Census {
        @EachEntity
        static void count(HealthView health, ScoreReduction score) {
            score.addToCount(health.points());
        }
    }

    @AutoClose
    private final Simulation simulation = Fixtures.builder(Census.class).build();

    @Test
    void aMillionMoversSpawnedInBulkTakeAtMost56BytesEach() {
        simulation.spawnMany(Mover.class, MILLION);

        assertThat(simulation.memoryBytes()).isBetween(24L * MILLION, 56L * MILLION);
    }

    @Test
    void aMillionMoversSpawnedSinglyTakeAtMost56BytesEach() {
        IntStream.range(0, MILLION).forEach(_ -> simulation.spawn(Mover.class));

        assertThat(simulation.memoryBytes()).isBetween(24L * MILLION, 56L * MILLION);
    }

    @Test
    void fiveThousandTablesOfOneEntityEachWork() {
        List<Record> bits = List.of(
                new Bit0(),
                new Bit1(),
                new Bit2(),
                new Bit3(),
                new Bit4(),
                new Bit5(),
                new Bit6(),
                new Bit7(),
                new Frozen(),
                new Shield(1),
                new Target(Entities.NONE),
                new Position(0, 0, 0),
                new Velocity(0, 0, 0));
        for (int shape = 0; shape < 5000; shape++) {
            long soldier = simulation.spawn(Soldier.class, new Health(shape));
            for (int bit = 0; bit < bits.size(); bit++) {
                if ((shape >> bit & 1) == 1) {
                    simulation.add(soldier, bits.get(bit));
                }
            }
        }

        simulation.step();

        List<Integer> rows = new ArrayList<>();
        simulation.chunks(Filter.with()).forEach(chunk -> rows.add(chunk.rows()));
        assertThat(rows).hasSize(5000).containsOnly(1);
        assertThat(simulation.resource(Score.class).count()).isEqualTo(4999 * 5000 / 2);
        assertThat(simulation.query(Filter.with(Bit0.class).without(Bit1.class)).size())
                .isEqualTo(1250);
    }

    @Test
    void memoryIsReusedAfterARandom99PercentDespawn() {
        long[] movers = new long[100_000];
        simulation.spawnMany(Mover.class, movers);
        long held = simulation.memoryBytes();

        new Random(1)
                .ints(0, movers.length)
                .distinct()
                .limit(99_000)
                .forEach(index -> simulation.despawn(movers[index]));
        IntStream.range(0, 99_000).forEach(_ -> simulation.spawn(Mover.class));

        assertThat(simulation.entityCount()).isEqualTo(movers.length);
        assertThat(simulation.memoryBytes()).isEqualTo(held);
    }

    @Test
    void memoryStaysFlatUnderLongChurn() {
        long[] movers = new long[10_000];
        simulation.spawnMany(Mover.class, movers);
        churn(movers, 50_000);
        long held = simulation.memoryBytes();

        churn(movers, 500_000);

        assertThat(simulation.memoryBytes()).isEqualTo(held);
    }

    @Test
    void trimmingGivesBackTheRowsOfDespawnedEntities() {
        long[] movers = new long[10_000];
        simulation.spawnMany(Mover.class, movers);
        long held = simulation.memoryBytes();
        LongStream.of(movers).forEach(simulation::despawn);

        simulation.trimMemory();

        assertThat(simulation.memoryBytes()).isLessThan(held - 24L * movers.length);
    }

    private void churn(long[] movers, int replacements) {
        new Random(1).ints(replacements, 0, movers.length).forEach(index -> {
            simulation.despawn(movers[index]);
            movers[index] = simulation.spawn(Mover.class);
        });
    }
}
