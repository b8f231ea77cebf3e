package dev.colonnade.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.engine.Display;
import org.junit.jupiter.api.Test;

class MeadowTest {
    @Test
    void aMeadowHasThePlantsThatItsTimeIsDividedBy() {
        try (Meadow meadow = new Meadow(10_000, 100, Display.NONE)) {
            assertThat(meadow.load()).isBetween(9900, 10_100).isEqualTo(meadow.load());
        }
    }
}
