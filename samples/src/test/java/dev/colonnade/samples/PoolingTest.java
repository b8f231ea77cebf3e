package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class PoolingTest {
    private static final String RUN = "pooling --no-render --report - --scalar --entities 1500 --frames ";

    @Test
    void aTenthIsReplacedInEachStepWithNoGarbageAndNoGrowth() throws IOException {
        JsonNode early = Outcome.of(RUN + 2000).json();
        JsonNode late = Outcome.of(RUN + 20_000).json();

        assertThat(late.get("entityCount").asInt()).isEqualTo(1500);
        assertThat(late.at("/sample/replaced").asLong()).isEqualTo(150L * 20_000);
        assertThat(late.get("heapBytesPerStep").asLong()).isLessThan(100);
        assertThat(late.get("offHeapBytes")).isEqualTo(early.get("offHeapBytes"));
        assertThat(late.at("/sample/memoryBytes")).isEqualTo(early.at("/sample/memoryBytes"));
    }

    @Test
    void theStateIsTheSameDrawnOrNotOnAnyThreadsAndRolledBack() throws IOException {
        Outcome.assumeRendering();
        String run = "pooling --report - --entities 5000 --frames 25 ";

        assertThat(Outcome.of(run + "--no-render --threads 1 --scalar").json().get("stateHash"))
                .isEqualTo(Outcome.of(run + "--headless --size 64x36 --validate --threads 4 --rollback 3")
                        .json()
                        .get("stateHash"));
    }
}
