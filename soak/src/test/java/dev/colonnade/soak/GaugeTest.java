package dev.colonnade.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class GaugeTest {
    @Test
    void aWarmUpAndASpikeAreLevel() {
        assertThat(after(10, 50, 90, 100, 101, 100, 102, 900, 101).isLevel()).isTrue();
    }

    @Test
    void aSteadyRiseIsNot() {
        assertThat(after(100, 101, 102, 103, 104, 105, 106, 107, 108).isLevel()).isFalse();
    }

    @Test
    void aGaugeThatReadsOnlyZeroHasSeenNothing() {
        assertThat(after(0, 0, 0).hasSeenAnything()).isFalse();
        assertThat(after(0, 1, 0).hasSeenAnything()).isTrue();
    }

    private static Gauge after(long... readings) {
        PrimitiveIterator.OfLong source = LongStream.of(readings).iterator();
        Gauge gauge = new Gauge("things", 2, source::nextLong);
        while (source.hasNext()) {
            gauge.read();
        }
        return gauge;
    }
}
