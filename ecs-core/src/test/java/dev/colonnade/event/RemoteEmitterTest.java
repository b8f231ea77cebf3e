package dev.colonnade.event;

import static dev.colonnade.fixture.Fixtures.assertRefused;
import static dev.colonnade.fixture.Fixtures.onAnotherThread;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class RemoteEmitterTest {
    @Event("test:letter")
    record Letter(int writer, int number, String text) {}

    /** Runs in a JVM that has no flags. */
    interface WithoutTheFlag {
        static void main(String[] args) {
            new EventBus().remoteEmitter(LetterEmitter.class);
        }
    }

    private final EventBus bus = new EventBus();
    private final LetterEmitter letters = bus.remoteEmitter(LetterEmitter.class);

    @Test
    void eachProducersEventsArriveOnceWholeAndInOrderWhileTheRingWraps() {
        int count = 20_000;
        int[] next = new int[4];
        bus.on(LetterView.class, letter -> {
            int expected = next[letter.writer()]++;
            assertThat(letter.get()).isEqualTo(new Letter(letter.writer(), expected, textOf(expected)));
        });

        List<Thread> writers = IntStream.range(0, next.length)
                .mapToObj(writer -> Thread.ofPlatform().daemon().start(() -> write(writer, count)))
                .toList();
        while (writers.stream().anyMatch(Thread::isAlive)) {
            bus.drain();
        }
        bus.drain();

        assertThat(next).containsOnly(count);
    }

    @Test
    void aFullRingAnswersFalseAndLosesNothingThatItTook() {
        List<Integer> heard = new ArrayList<>();
        bus.on(LetterView.class, letter -> heard.add(letter.number()));
        int taken = 0;
        while (taken < 100_000 && letters.emit(0, taken, "")) {
            taken++;
        }
        assertThat(taken).isBetween(10_000, 99_999);

        bus.drain();
        assertThat(letters.emit(0, taken, "")).isTrue();
        bus.drain();

        assertThat(heard).isEqualTo(IntStream.rangeClosed(0, taken).boxed().toList());
    }

    @Test
    void anEventThatCouldNeverFitIsRefusedWithTheLimit() {
        assertRefused(() -> letters.emit(0, 0, "x".repeat(200_000)), "'test:letter'", "over the limit of 131072");
    }

    @Test
    void anotherThreadsEventsAreTheLoggedInputOfTheNextStep() throws InterruptedException, ExecutionException {
        Play play = new Play();
        try (Simulation simulation = play.builder("test").build()) {
            Play.cast(simulation, "ann");
            long bob = Play.cast(simulation, "bob");
            History history = simulation.keepHistory(1);
            PingEmitter pings = simulation.bus().remoteEmitter(PingEmitter.class);
            onAnotherThread(() -> pings.emitTo(bob, 1));

            simulation.step();
            history.rollBack(1);

            assertThat(play.heard()).containsExactly("bob:1", "bob:1");
        }
    }

    @Test
    void withoutTheJvmFlagTheErrorNamesIt() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), WithoutTheFlag.class.getName())
                .redirectErrorStream(true)
                .start();

        try (InputStream output = child.getInputStream()) {
            assertThat(new String(output.readAllBytes(), UTF_8))
                    .contains("IllegalStateException", "--add-exports java.base/jdk.internal.misc=ALL-UNNAMED");
        }
    }

    private void write(int writer, int count) {
        for (int number = 0; number < count; number++) {
            while (!letters.emit(writer, number, textOf(number))) {
                Thread.onSpinWait();
            }
        }
    }

    private static String textOf(int number) {
        return "x".repeat(number % 50);
    }
}
