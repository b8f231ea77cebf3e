package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class CrowdTest {
    private static final String RUN = "crowd --no-render --report - --entities 20000 --frames 120";

    @Test
    void theStateIsTheSameOnAnyNumberOfThreadsWithSimdOrWithout() throws IOException {
        JsonNode plain = Outcome.of(RUN + " --threads 1 --scalar").json();

        for (int threads : new int[] {1, 2, 8}) {
            JsonNode fast = Outcome.of(RUN + " --threads " + threads).json();
            assertThat(fast.get("simd").asBoolean()).isTrue();
            assertThat(fast.get("threads").asInt()).isEqualTo(threads);
            assertThat(fast.get("stateHash")).isEqualTo(plain.get("stateHash"));
        }
        assertThat(plain.get("entityCount").asInt()).isEqualTo(20_000);
        assertThat(plain.at("/sample/arrivals").asLong()).isPositive();
        assertThat(Outcome.of(RUN + " --seed 2").json().get("stateHash")).isNotEqualTo(plain.get("stateHash"));
    }

    @Test
    void rollingBackAfterEveryStepEndsOnTheHashOfThePlainRun() throws IOException {
        String run = "crowd --no-render --report - --entities 5000 --frames 200";

        JsonNode rolled = Outcome.of(run + " --rollback 8").json();

        assertThat(rolled.get("stepsRun").asInt()).isGreaterThan(8 * 200);
        assertThat(rolled.get("stateHash")).isEqualTo(Outcome.of(run).json().get("stateHash"));
    }

    @Test
    void everyAgentMovesAndFacesTheWayItWalks() throws IOException {
        String dump = "--no-render --dump --entities 10 --frames ";
        JsonNode before = Outcome.of(dump + 0).json().get("entities");
        JsonNode after = Outcome.of(dump + 60).json().get("entities");

        assertThat(after).hasSize(10);
        for (int i = 0; i < 10; i++) {
            JsonNode state = after.get(i).get("state");
            assertThat(state.get("position")).isNotEqualTo(before.get(i).at("/state/position"));
            double yaw = 2
                    * Math.atan2(
                            state.at("/rotation/y").asDouble(),
                            state.at("/rotation/w").asDouble());
            double x = state.at("/velocity/x").asDouble();
            double z = state.at("/velocity/z").asDouble();
            assertThat((-Math.sin(yaw) * x - Math.cos(yaw) * z) / Math.hypot(x, z))
                    .isGreaterThan(0.999);
        }
    }

    @Test
    void drawCallsDoNotGrowWithTheCrowdAndDrawingLeavesTheStateAlone() throws IOException {
        Outcome.assumeRendering();
        String run = "crowd --report - --frames 3 --size 64x36 --headless --entities ";

        JsonNode few = Outcome.of(run + "30 --validate").json();
        JsonNode many = Outcome.of(run + "20000 --validate").json();

        assertThat(many.get("drawCalls").asInt())
                .isPositive()
                .isEqualTo(few.get("drawCalls").asInt());
        assertThat(many.get("validationErrors").asInt(-1)).isZero();
        assertThat(many.get("stateHash"))
                .isEqualTo(Outcome.of("crowd --report - --frames 3 --no-render --entities 20000")
                        .json()
                        .get("stateHash"));
    }

    @Test
    void wrongCommandsAndOptionsAreRefused() {
        Outcome.of("crowd --entities -5").assertRefused(2, "--entities", "is not a whole number from 0");
        Outcome.of("crowd --entities 60000000").assertRefused(2, "from 0 to 20000000");
        Outcome.of("crwod").assertRefused(2, "no command 'crwod'", "crowd");
    }
}
