package dev.colonnade.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.simulation.Simulation;
import java.util.List;
import org.junit.jupiter.api.Test;

class StepStatisticsTest {
    @Test
    void aRunWithFewerStepsThanFramesStillLeavesOutItsFirstHalf() {
        try (Simulation simulation = Simulation.builder("idle").build()) {
            StepStatistics statistics = new StepStatistics(() -> simulation, 1000);
            List<byte[]> loaded = List.of(new byte[20_000_000]);
            for (int step = 0; step < 970; step++) {
                statistics.record(loaded.size());
            }

            assertThat(statistics.summarize().heapBytesPerStep()).isLessThan(1000);
        }
    }
}
