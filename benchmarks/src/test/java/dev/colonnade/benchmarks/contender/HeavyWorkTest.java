package dev.colonnade.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeavyWorkTest {
    @Test
    void theSchedulerAndPlainThreadsComputeTheSame() {
        try (Contender ours = ColonnadeWorld.heavy(10_000, 3);
                Contender theirs = new ThreadedArrayWorld(10_000, 3)) {
            ours.spawnEach();
            theirs.spawnEach();
            double before = ours.sumPositions();
            for (int step = 0; step < 3; step++) {
                ours.move();
                theirs.move();
            }

            assertThat(ours.sumPositions()).isEqualTo(theirs.sumPositions()).isGreaterThan(before);
        }
    }
}
