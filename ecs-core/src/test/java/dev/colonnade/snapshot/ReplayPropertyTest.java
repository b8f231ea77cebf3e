package dev.colonnade.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** For a longer search, set {@code -Dcolonnade.games}. */
class ReplayPropertyTest {
    private static final int STEPS = 40;

    @State
    record Visits(int visits) {}

    /** It reads what no snapshot holds. */
    @Behavior
    static final class Cheating {
        @OnUpdate
        void peek(VisitsRef state, @Writes AtomicInteger counter) {
            state.visits(counter.incrementAndGet());
        }
    }

    @EntityClass(behaviors = Cheating.class)
    interface Cheat {}

    static Stream<RandomGame> games() {
        return LongStream.range(0, Long.getLong("colonnade.games", 10)).mapToObj(RandomGame::new);
    }

    @ParameterizedTest
    @MethodSource("games")
    void aRestoreAndARebuildBothReplayToTheHashOfAStraightRun(RandomGame game) {
        try (Simulation simulation = game.builder().build()) {
            game.play(simulation, new GameRandom(game.seed()).wholeBetween(1, STEPS - 1));
            Snapshot midway = simulation.snapshot();
            game.play(simulation, STEPS);
            Snapshot end = simulation.snapshot();
            long straight = simulation.stateHash();

            simulation.restore(midway);
            try (Simulation rebuilt = simulation.buildFromSnapshot(midway)) {
                for (Simulation replay : List.of(simulation, rebuilt)) {
                    game.play(replay, STEPS);
                    assertThat(end.diff(replay.snapshot())).isEmpty();
                    assertThat(replay.stateHash()).isEqualTo(straight);
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void rollbacksChangeNeitherTheStateNorWhatSubscribersHear(RandomGame game) {
        try (Simulation straight = game.builder().build();
                Simulation rolled = game.builder().build()) {
            List<String> heardStraight = trace(straight);
            List<String> heardRolled = trace(rolled);
            History history = rolled.keepHistory(6);
            GameRandom random = new GameRandom(game.seed());

            for (int tick = 1; tick <= STEPS; tick++) {
                game.play(straight, tick);
                game.play(rolled, tick);
                history.rollBack(random.wholeBetween(0, history.steps()));
                assertThat(rolled.stateHash()).as("at tick %d", tick).isEqualTo(straight.stateHash());
            }

            assertThat(heardRolled).isNotEmpty().isEqualTo(heardStraight);
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void aBehaviorThatReadsACounterOutsideDivergesAndTheDiffNamesIt(RandomGame game) {
        try (Simulation simulation = game.builder()
                .entityClasses(Cheat.class)
                .service(AtomicInteger.class, new AtomicInteger())
                .build()) {
            simulation.spawn(new CheatSpawn().withId("cheat"));
            History history = simulation.keepHistory(1);
            game.play(simulation, 5);
            Snapshot straight = simulation.snapshot();
            long hash = simulation.stateHash();

            history.rollBack(1);

            assertThat(simulation.stateHash()).isNotEqualTo(hash);
            assertThat(straight.diff(simulation.snapshot()))
                    .contains(new Snapshot.Difference(5, Optional.of("cheat"), "visits", "5", "6"));
        }
    }

    private static List<String> trace(Simulation simulation) {
        List<String> heard = new ArrayList<>();
        simulation
                .bus()
                .trace(
                        "*",
                        e -> heard.add(e.eventTick() + " " + e.senderId().orElse(null) + ">"
                                + e.targetId().orElse(null) + " " + e));
        return heard;
    }
}
