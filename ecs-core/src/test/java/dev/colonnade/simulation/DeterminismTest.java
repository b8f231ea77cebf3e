package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Rows;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Score;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeterminismTest {
    static final class Dice {
        @EachEntity
        static void first(GameRandom random, @Reads Journal journal) {
            journal.add(random.nextLong());
        }

        @EachChunk
        static void second(Rows rows, @Reads Journal journal) {
            for (int row = 0; row < rows.count(); row++) {
                journal.add(rows.random(row).nextLong());
            }
        }
    }

    private static String expected;

    @BeforeAll
    static void playOnOneThreadWithoutSimd() {
        try (Simulation simulation = Battle.start(1, false)) {
            expected = Battle.outcome(simulation);
            assertThat(simulation.resource(Score.class).count()).isPositive();
        }
    }

    @ParameterizedTest(name = "{0} threads, SIMD {1}")
    @CsvSource({"1,true", "2,false", "2,true", "8,false", "8,true"})
    void everyStepHashesTheSameOnAnyThreadsWithSimdOrWithout(int threads, boolean simd) {
        try (Simulation simulation = Battle.start(threads, simd)) {
            assertThat(Battle.outcome(simulation)).isEqualTo(expected);
            assertThat(simulation.systems().workers()).hasSize(threads - 1);
            assertThat(simulation.simd()).isEqualTo(simd);
        }
    }

    @Test
    void aJvmWithNoFlagGivesTheSameResultInScalarAndSaysSoOnce() throws IOException, InterruptedException {
        List<String> output = playInNewJvm();

        assertThat(output)
                .filteredOn(line -> line.startsWith("simd="))
                .hasSize(2)
                .containsOnly("simd=false " + expected);
        assertThat(output)
                .filteredOn(line -> line.contains("--add-modules jdk.incubator.vector"))
                .hasSize(1);
        assertThat(output).noneMatch(line -> line.contains("WARNING"));
    }

    @Test
    void aJvmWithOtherIdentityHashesGivesTheSameOrderAndResult() throws IOException, InterruptedException {
        List<String> output = playInNewJvm(
                "--add-modules=jdk.incubator.vector", "-XX:+UnlockExperimentalVMOptions", "-XX:hashCode=3");

        assertThat(output)
                .filteredOn(line -> line.startsWith("simd="))
                .hasSize(2)
                .containsOnly("simd=true " + expected);
    }

    @Test
    void randomNumbersDifferBySeedTickSystemAndEntity() {
        Journal journal = new Journal();
        for (long seed = 0; seed < 2; seed++) {
            try (Simulation simulation = journal.builder(Dice.class).seed(seed).build()) {
                Fixtures.soldiers(simulation, 3);
                simulation.step();
                simulation.step();
            }
        }

        assertThat(journal.drain()).hasSize(24).doesNotHaveDuplicates();
    }

    @Test
    void anEntitysRandomNumbersDoNotDependOnItsRow() {
        Journal journal = new Journal();
        try (Simulation simulation = journal.builder(Dice.class).build()) {
            long[] soldiers = Fixtures.soldiers(simulation, 2);
            simulation.systems().run("Dice.first");
            Object ofTheSecond = journal.drain().getLast();

            simulation.despawn(soldiers[0]);
            simulation.systems().run("Dice.first");

            assertThat(journal.drain()).containsExactly(ofTheSecond);
        }
    }

    private static List<String> playInNewJvm(String... flags) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(flags));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Battle.class.getName()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        List<String> output = process.inputReader().readAllLines();
        assertThat(process.waitFor()).as("exit status after %s", output).isZero();
        return output;
    }
}
