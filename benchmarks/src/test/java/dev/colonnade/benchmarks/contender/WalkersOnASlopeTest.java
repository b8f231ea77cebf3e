package dev.colonnade.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.render.internal.frame.Palettes;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class WalkersOnASlopeTest {
    private static float[] matrices(String side, int count) {
        try (WalkersOnASlope walkers = new WalkersOnASlope(side, count)) {
            Palettes palettes = walkers.pose().palettes();
            return Arrays.copyOf(palettes.floats(), palettes.size());
        }
    }

    @Test
    void bothSidesPoseEveryWalkerAndTheKitChangesThePoses() {
        float[] plain = matrices("plain", 1);
        assertThat(plain).isNotEmpty();
        assertThat(matrices("colonnade", 1)).hasSameSizeAs(plain).isNotEqualTo(plain);
        assertThat(matrices("colonnade", 200)).hasSize(200 * plain.length);
    }
}
