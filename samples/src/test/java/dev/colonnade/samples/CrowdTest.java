package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    void walkersMoveAndPlayAClipThatSuitsTheirSpeed() throws IOException {
        String dump = "--no-render --dump --entities 200 --frames ";
        JsonNode before = Outcome.of(dump + 0).json().get("entities");
        JsonNode after = Outcome.of(dump + 400).json().get("entities");

        Set<JsonNode> clips = new HashSet<>();
        for (int i = 0; i < 200; i++) {
            assertThat(after.get(i).at("/state/position"))
                    .isNotEqualTo(before.get(i).at("/state/position"));
            clips.add(after.get(i).at("/state/clipPlayback/clip"));
        }
        assertThat(clips).as("idle, walk and run").hasSize(3);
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kits/kaykit-adventurers/Knight.glb",
                "models/Fox/Fox.glb",
                "models/AnimatedMorphCube/AnimatedMorphCube.glb"
            })
    @EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
    void anyAnimatedModelMakesACrowd(String model) throws IOException {
        Outcome.assumeRendering();
        Path file = Path.of(System.getProperty("colonnade.corpus"), model);

        JsonNode report = Outcome.of(
                        "crowd --report - --frames 3 --size 64x36 --headless --validate --entities 300 --model", file)
                .json();

        assertThat(report.get("warnings")).isEmpty();
        assertThat(report.get("validationErrors").asInt(-1)).isZero();
    }

    @Test
    void aModelThatIsMissingOrHasNoAnimationIsRefused() {
        Outcome.of("crowd --no-render --model assets/arena.glb").assertRefused(1, "arena.glb", "no animation");
        Outcome.of("crowd --no-render --model nobody.glb").assertRefused(1, "nobody.glb: no such file");
        Outcome.of("crowd --no-render --model assets/arena.yaml").assertRefused(1, "arena.yaml: is not a glTF file");
        Outcome.of("crowd --no-render --model assets/arena.glb --without Floor,Flor")
                .assertRefused(1, "no node 'Flor' to leave out");
        Outcome.of("crowd --no-render --without Hat").assertRefused(1, "needs --model");
    }

    @Test
    void wrongCommandsAndOptionsAreRefused() {
        Outcome.of("crowd --entities -5").assertRefused(2, "--entities", "is not a whole number from 0");
        Outcome.of("crowd --entities 60000000").assertRefused(2, "from 0 to 20000000");
        Outcome.of("crwod").assertRefused(2, "no command 'crwod'", "crowd");
    }
}
