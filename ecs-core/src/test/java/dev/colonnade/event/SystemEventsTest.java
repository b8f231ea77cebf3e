package dev.colonnade.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.HealthView;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SystemEventsTest {
    @Event("test:born")
    record Born(@EntityRef long child) {}

    /** What a system read in each of its runs. */
    static final class Runs {
        final List<List<Integer>> numbers = new ArrayList<>();

        void note(PingEvents pings) {
            numbers.add(IntStream.range(0, pings.eventCount())
                    .mapToObj(pings::number)
                    .toList());
        }
    }

    interface Reading {
        @EachStep
        static void read(PingEvents pings, @Writes Runs runs) {
            runs.note(pings);
        }
    }

    interface ReadingSeldom {
        @EachStep
        @Schedule(every = 3)
        static void read(PingEvents pings, @Writes Runs runs) {
            runs.note(pings);
        }
    }

    interface Ticking {
        @EachStep
        static void tick(PingEmitter pings, Step step) {
            pings.emit((int) step.tick());
        }
    }

    interface RollCall {
        @EachEntity
        static void answer(HealthView health, PingEmitter pings) {
            pings.emit(health.points());
        }
    }

    interface Breeding {
        @EachEntity
        static void breed(HealthView health, Commands commands, PingEmitter pings, BornEmitter born) {
            long child = commands.spawn(Play.Actor.class);
            pings.emitTo(child, health.points());
            born.emit(child);
        }
    }

    private final Play play = new Play();
    private final Runs runs = new Runs();

    @AutoClose
    private Simulation simulation;

    @Test
    void aSystemReadsTheInputAndWhatBehaviorsAndEarlierSystemsEmittedInThatStep() {
        build(1, Ticking.class, Reading.class);
        long ann = Play.cast(simulation, "ann");
        simulation.emitter(PingEmitter.class).emit(7);
        play.cue(turn -> turn.pings().emitTo(ann, 8));

        steps(2);

        assertThat(runs.numbers).containsExactly(List.of(7, 8, 0), List.of(1));
    }

    @Test
    void whatALaterSystemEmitsIsReadInTheNextStep() {
        build(1, Reading.class, Ticking.class);

        steps(3);

        assertThat(runs.numbers).containsExactly(List.of(), List.of(0), List.of(1));
    }

    @Test
    void aSystemWithAnIntervalReadsAllSinceItLastRan() {
        build(1, Ticking.class, ReadingSeldom.class);

        steps(7);

        assertThat(runs.numbers).containsExactly(List.of(0), List.of(1, 2, 3), List.of(4, 5, 6));
    }

    @Test
    void nothingIsKeptForADisabledSystem() {
        build(1, Reading.class, Ticking.class);
        simulation.systems().setEnabled("Reading.read", false);
        steps(3);

        simulation.systems().setEnabled("Reading.read", true);
        steps(2);

        assertThat(runs.numbers).containsExactly(List.of(), List.of(3));
    }

    @Test
    void whatASystemHasYetToReadIsPartOfTheState() {
        build(1, Ticking.class, ReadingSeldom.class);
        steps(3);
        Snapshot waiting = simulation.snapshot();
        steps(2);

        simulation.restore(waiting);
        steps(1);

        assertThat(runs.numbers).containsExactly(List.of(0), List.of(1, 2, 3), List.of(1, 2, 3));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void aParallelSystemsEventsComeInRowOrderOnAnyNumberOfThreads(int threads) {
        build(threads, RollCall.class, Reading.class);
        Fixtures.soldiers(simulation, Fixtures.CROWD);
        List<Integer> outside = new ArrayList<>();
        simulation.bus().on(PingView.class, ping -> outside.add(ping.number()));

        simulation.step();

        assertThat(simulation.systems().workers()).hasSize(threads - 1);
        assertThat(outside)
                .isEqualTo(IntStream.range(0, Fixtures.CROWD).boxed().toList())
                .isEqualTo(runs.numbers.getFirst());
    }

    @Test
    void aStandInAsTargetOrPayloadBecomesTheEntityThatWasSpawned() {
        build(1, Breeding.class);
        Fixtures.soldiers(simulation, 2);
        List<String> born = new ArrayList<>();
        simulation.bus().on(BornView.class, event -> born.add(simulation.id(event.child())));

        simulation.step();

        assertThat(born).containsExactly("test-3", "test-4");
        assertThat(play.heard()).containsExactly("test-3:0", "test-4:1");
    }

    private void build(int threads, Class<?>... systems) {
        simulation = play.builder("test")
                .entityClasses(Soldier.class)
                .systems(systems)
                .service(Runs.class, runs)
                .threads(threads)
                .build();
    }

    private void steps(int count) {
        for (int i = 0; i < count; i++) {
            simulation.step();
        }
    }
}
