package dev.colonnade.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class RatioTest {
    @Test
    void aServersRatiosAreOfTheTimeForEachClient() {
        Map<Case, Double> nanos = Map.of(
                new Case("serve", "colonnade", 256), 2560.0,
                new Case("serve", "colonnade", 64), 1280.0,
                new Case("serve", "smallWorld", 256), 1920.0);

        assertThat(Ratio.ALL.stream()
                        .filter(ratio -> ratio.group().equals("net"))
                        .map(ratio -> ratio.value(nanos)))
                .containsExactly(2.0, 0.75);
    }

    @Test
    void aPeerRatioIsTheFastestPeersTimeOverOursAndIgnoresAshley() {
        Ratio churn = Ratio.ALL.stream()
                .filter(ratio -> ratio.name().equals("lifecycle.churn.peer"))
                .findFirst()
                .orElseThrow();
        Map<Case, Double> nanos = Map.of(
                new Case("churn", "colonnade", 100_000), 100_000.0,
                new Case("churn", "artemis", 100_000), 900_000.0,
                new Case("churn", "artemisPooled", 100_000), 300_000.0,
                new Case("churn", "dominion", 100_000), 500_000.0,
                new Case("churn", "ashley", 100_000), 1.0);

        assertThat(churn.value(nanos)).isEqualTo(3);
        assertThat(churn.nanosEach(churn.ours(), nanos)).isEqualTo(10);
    }
}
