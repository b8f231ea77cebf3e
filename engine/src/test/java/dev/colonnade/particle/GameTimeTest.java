package dev.colonnade.particle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GameTimeTest extends ParticleFixture {
    @Test
    void particlesMoveBetweenStepsAndStandStillWithTheGame() {
        emit(POP);
        run(1);
        simulation.step();

        assertThat(seen(0.25f).getFirst().y()).isCloseTo(0.125f, within(1e-6f));
        List<Seen> paused = seen(1);
        assertThat(seen(1)).isEqualTo(paused);
        assertThat(seen(0.3f)).as("just after the pause").isEqualTo(paused);
    }

    @Test
    void stoppingLetsTheLivingFinishAndStartingBeginsAgain() {
        long emitter = emit(STREAM.toBuilder().rate(8).burst(100).build());
        EmittingOps switches = simulation.access(EmittingOps.class);
        assertThat(run(3)).hasSize(103);

        switches.stop(emitter);
        assertThat(run(7)).hasSize(103).last().matches(oldest -> oldest.y() > 0.99);

        switches.start(emitter);
        assertThat(run(1)).hasSize(204);
        switches.start(emitter);
        assertThat(run(1)).hasSize(305);
    }

    @Test
    void particlesOutlastTheirEmitterUntilTheyAreCleared() {
        long one = emit(POP);
        long other = emit(POP);
        simulation.set(other, new Position(5, 0, 0));
        run(1);
        simulation.despawn(one);
        assertThat(run(1)).hasSize(14);

        particles().clear(one);
        assertThat(run(1)).hasSize(7).allMatch(seen -> seen.x() == 5);

        particles().play(STREAM.toBuilder().duration(9).build(), 0, 0, 0);
        assertThat(run(3)).hasSizeGreaterThan(7);
        particles().clearAll();
        assertThat(run(3)).isEmpty();
    }

    @Test
    void whatWasClearedDoesNotComeFromTheRestOfAStepThatIsHalfDrawn() {
        long emitter = emit(STREAM.toBuilder().rate(1000).build());
        simulation.step();
        assertThat(seen(0.2f)).isNotEmpty();

        simulation.access(EmittingOps.class).stop(emitter);
        particles().clear(emitter);

        assertThat(seen(0.6f)).isEmpty();
        assertThat(run(2)).isEmpty();
    }

    @Test
    void aRollbackAfterEveryStepChangesNothingThatIsSeen() {
        emit(Rocket.class, STREAM.toBuilder().burst(3).spread(1).build());
        frames.frame(1);
        List<Seen> straight = run(12);
        assertThat(straight).filteredOn(seen -> seen.z() == 9).hasSize(7);

        open(true);
        emit(Rocket.class, STREAM.toBuilder().burst(3).spread(1).build());
        frames.frame(1);
        History history = simulation.keepHistory(4);
        for (int step = 0; step < 12; step++) {
            simulation.step();
            history.rollBack(history.steps());
            frames.frame(1);
        }

        assertThat(seen(1)).isEqualTo(straight);
    }

    @Test
    void stepsThatAreRunAgainFromASnapshotPlayNothingTwice() {
        simulation.spawn(Rocket.class);
        Snapshot start = simulation.snapshot();
        List<Seen> once = run(8);

        simulation.restore(start);
        IntStream.range(0, 8).forEach(_ -> simulation.step());

        assertThat(seen(1)).hasSize(7).isEqualTo(once);
    }

    @Test
    void goingBackForGoodShowsWhatWasThereThen() {
        emit(Rocket.class, STREAM.toBuilder().rate(9).build());
        List<Seen> then = run(3);
        Snapshot saved = simulation.snapshot();
        List<Seen> later = run(6);

        simulation.restore(saved);

        assertThat(seen(1)).hasSameSizeAs(then);
        assertThat(run(6)).hasSameSizeAs(later);
    }

    @Test
    void theHashIsTheSameDrawnOrNot() {
        try (Simulation unseen = build(true)) {
            for (Simulation each : List.of(simulation, unseen)) {
                each.spawn(Rocket.class, ParticleEmitter.of("fire"));
            }
            assertThat(run(9)).isNotEmpty();
            IntStream.range(0, 9).forEach(_ -> unseen.step());

            assertThat(unseen.stateHash()).isEqualTo(simulation.stateHash());
        }
    }

    @Test
    void particlesStayWhereTheyAreWhenTheOriginShifts() {
        long emitter = emit(STREAM);
        particles().play(POP, 0, 0, 0);
        run(2);
        particles().play(POP, 0, 0, 0);
        simulation.spawn(EmitterEntity.class, new Position(2048, 0, 0), new OriginFocus());

        assertThat(run(2)).hasSizeGreaterThan(16).allMatch(seen -> seen.x() == -2048);
        assertThat(simulation.get(emitter, Position.class).x()).isEqualTo(-2048);
    }
}
