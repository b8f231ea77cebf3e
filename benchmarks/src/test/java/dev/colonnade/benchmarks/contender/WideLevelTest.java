package dev.colonnade.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class WideLevelTest {
    @Test
    void aFifthOfTheNodesBecomeEntitiesInEachLoad() throws IOException {
        try (WideLevel level = new WideLevel(200)) {
            assertThat(level.load()).isEqualTo(40);
            assertThat(level.load()).isEqualTo(40);
        }
    }
}
