package dev.colonnade.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class SlidingStacksTest {

    @Test
    void theEngineAndBareJoltKeepEveryBoxAwakeAndPutItInTheSamePlace() {
        try (SlidingStacks ours = new ColonnadeStacks(100, 2);
                SlidingStacks bare = new JoltStacks(100, 2)) {
            for (int step = 0; step < 120; step++) {
                ours.step();
                bare.step();
            }

            assertThat(ours.awake()).isEqualTo(bare.awake()).isEqualTo(100);
            assertThat(ours.positionOf(0).x()).isCloseTo(2 * SlidingStacks.METRES_A_SECOND, within(0.02f));
            for (int box = 0; box < 100; box++) {
                assertThat(ours.positionOf(box)).isEqualTo(bare.positionOf(box));
            }
        }
    }
}
