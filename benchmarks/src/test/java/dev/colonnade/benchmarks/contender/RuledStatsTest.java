package dev.colonnade.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class RuledStatsTest {
    @Test
    void bothSidesWorkOutTheSameStats() {
        try (RuledStats ours = RuledStats.of("colonnade", 300);
                RuledStats plain = RuledStats.of("arrays", 300)) {
            for (float phase : new float[] {0.25f, 0.7f}) {
                ours.step(phase);
                plain.step(phase);
                for (int entity = 0; entity < 300; entity++) {
                    for (int stat = 0; stat < RuledStats.STATS; stat++) {
                        assertThat(ours.stat(entity, stat))
                                .isPositive()
                                .isCloseTo(plain.stat(entity, stat), within(1e-4f));
                    }
                }
            }
        }
    }
}
