package dev.colonnade.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.Snapshot;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeedTest {
    @Test
    void theSeedIsTheSimulationsNameUnlessANumberOrTextIsGiven() {
        assertThat(firstRoll(Simulation.builder("arena"))).isEqualTo(new GameRandom("arena").nextLong());
        assertThat(firstRoll(Simulation.builder("arena").seed("run-7"))).isEqualTo(new GameRandom("run-7").nextLong());
        assertThat(firstRoll(Simulation.builder("arena").seed(7))).isEqualTo(new GameRandom(7).nextLong());
    }

    @Test
    void aSnapshotHoldsTheGeneratorsState() {
        try (Simulation simulation = Simulation.builder("arena").build()) {
            simulation.random().nextLong();
            Snapshot snapshot = simulation.snapshot();
            long next = simulation.random().nextLong();

            simulation.restore(snapshot);

            assertThat(simulation.random().nextLong()).isEqualTo(next);
        }
    }

    @Test
    void pickReachesEveryChoice() {
        GameRandom random = new GameRandom(1);

        assertThat(Stream.generate(() -> random.pick(List.of("a", "b", "c"))).limit(50))
                .containsOnly("a", "b", "c");
    }

    private static long firstRoll(SimulationBuilder builder) {
        try (Simulation simulation = builder.build()) {
            return simulation.random().nextLong();
        }
    }
}
