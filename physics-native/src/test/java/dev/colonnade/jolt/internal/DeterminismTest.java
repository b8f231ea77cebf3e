package dev.colonnade.jolt.internal;

import static dev.colonnade.jolt.internal.Lab.SLOP;
import static dev.colonnade.jolt.internal.Lab.box;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.body.Footing;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.SavedSimulation;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DeterminismTest {
    private static final int STEPS = 300;

    /** Opening a world, stepping it and restoring it all take longer with more room. */
    private static final PhysicsLimits SNUG = PhysicsLimits.of(256, 2048, 1024);

    private static final PhysicsLimits CROWDED = PhysicsLimits.of(4096, 32_768, 16_384);

    @RegisterExtension
    final Lab lab = new Lab();

    static IntStream seeds() {
        boolean slow = "Debug".equals(System.getProperty("colonnade.joltBuild"));
        return IntStream.range(0, Integer.getInteger("colonnade.games", slow ? 1 : 4));
    }

    @Test
    @Tag("release-build")
    void aCrowdedGameHasTheSameHashesOnAnyNumberOfThreads() {
        List<List<Long>> runs = IntStream.of(1, 2, 15)
                .mapToObj(threads -> {
                    start(7, threads, CROWDED).setResource(new Mayhem.Tally(0, 0, 0, 0, 1500));
                    return hashes(120);
                })
                .toList();

        assertThat(lab.physics.bodyCount()).isGreaterThan(700);
        assertThat(runs).containsOnly(runs.getFirst());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRestoreInPlaceOrIntoANewSimulationRepeatsEveryStep(int seed) {
        start(seed, 2);
        lab.run(100);
        Snapshot snapshot = lab.simulation.snapshot();
        List<Long> straight = hashes(STEPS);
        Mayhem.Tally tally = lab.simulation.resource(Mayhem.Tally.class);
        assertThat(Math.min(tally.starts(), tally.ends())).isGreaterThan(20);

        lab.simulation.restore(snapshot);
        assertThat(hashes(STEPS)).isEqualTo(straight);

        lab.use(lab.simulation.buildFromSnapshot(snapshot));
        assertThat(hashes(STEPS)).isEqualTo(straight);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void rollingBackAfterEveryStepChangesNothingAndRepeatsNoEvent(int seed) {
        start(100 + seed, 1);
        List<Long> straight = hashes(STEPS);
        List<Lab.Heard> events = List.copyOf(lab.heard);

        History history = start(100 + seed, 2).keepHistory(5);
        for (int step = 0; step < STEPS; step++) {
            lab.run(1);
            history.rollBack(Math.min(history.steps(), 1 + step % 5));
            assertThat(lab.simulation.stateHash()).as("step %d", step).isEqualTo(straight.get(step));
        }
        assertThat(lab.heard).isEqualTo(events);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aTrustedSaveContinuesExactlyWheneverItWasMade(int seed) throws IOException {
        start(200 + seed, 1);
        List<Long> straight = hashes(STEPS);

        start(200 + seed, 2);
        for (int step = 0; step < STEPS; step += 30) {
            SaveGame save = saved();
            lab.use(Mayhem.open(0, 2, SNUG)).simulation.load(save.trusted().running());
            assertThat(hashes(30)).as("from step %d", step).isEqualTo(straight.subList(step, step + 30));
        }
    }

    @Test
    void aBodyThatFellAsleepInTheLastStepWakesTheSameAfterARestoreThatReshapesIt() {
        long body = lab.withFloor().spawn(box(0, 0.6f, 0));
        do {
            lab.run(1);
        } while (lab.physics.isAwake(body));
        Snapshot asleep = lab.simulation.snapshot();
        lab.bodies().applyImpulse(body, 0.3f, 0, 0);
        List<Long> straight = hashes(20);

        lab.use(lab.simulation.buildFromSnapshot(asleep)).bodies().applyImpulse(body, 0.3f, 0, 0);

        assertThat(hashes(20)).isEqualTo(straight);
    }

    @Test
    void aBounceOffAKinematicBodyDoesNotDependOnWhatHadItsSlot() {
        long former = lab.spawn(box(0, 0, 0).gravityFactor(5));
        lab.run(1);
        lab.simulation.despawn(former);
        lab.spawn(box(0, 0, 0).motion(Motion.KINEMATIC));
        lab.spawn(Lab.ball(0, 3, 0).restitution(0.8f));
        lab.run(1);
        Snapshot falling = lab.simulation.snapshot();
        List<Long> straight = hashes(150);

        lab.use(lab.simulation.buildFromSnapshot(falling));

        assertThat(hashes(150)).isEqualTo(straight);
    }

    @Test
    void anUntrustedSaveRebuildsBodiesJointsAndContactsFromTheColumns() throws IOException {
        long resting = lab.withFloor().spawn(box(0, 0.5f, 0).reportsCollisions(true));
        long flying = lab.spawn(box(5, 50, 0).velocity(new Vector3(1, 0, 0)));
        long hanging = lab.spawn(box(-5, 5, 0));
        long hiker = lab.spawn(Lab.hiker(0, 0, 5));
        lab.join(Joint.slider(hanging, Entities.NONE, Lab.DOWN).withLimits(0, 2));
        lab.run(60);
        SaveGame save = saved();
        lab.run(30);
        Position expected = lab.at(flying);
        lab.heard.clear();

        lab.use(Lab.builder(PhysicsLimits.DEFAULTS).build())
                .withFloor()
                .simulation
                .load(save.running());
        assertThat(lab.physics.bodyCount()).isOne();
        lab.run(30);

        assertThat(lab.at(flying)).isEqualTo(expected);
        assertThat(lab.at(resting).y()).isCloseTo(0.5f, SLOP);
        assertThat(lab.at(hanging).y()).isCloseTo(3, SLOP);
        assertThat(lab.simulation.get(hiker, Footing.class).grounded()).isTrue();
        assertThat(lab.heard).isEmpty();
    }

    @Test
    void aTrustedSaveIsRebuiltIfTheSceneryOrTheLimitsHaveChanged() throws IOException {
        long body = lab.withFloor().spawn(box(0, 0.5f, 0));
        lab.run(60);
        SavedSimulation asleep = saved().trusted().running();

        lab.use(Lab.builder(PhysicsLimits.DEFAULTS).build()).place(new Shape.Box(9, 2, 9), 0, -3, 0);
        lab.simulation.load(asleep);
        lab.run(90);
        assertThat(lab.at(body).y()).isCloseTo(-1.5f, SLOP);

        lab.use(Lab.builder(PhysicsLimits.of(16, 16, 16)).build())
                .withFloor()
                .simulation
                .load(asleep);
        lab.run(1);
        assertThat(lab.physics.isAwake(body)).isTrue();
    }

    @Test
    void aColliderThatIsPlacedBetweenStepsSurvivesARollback() {
        History history = lab.simulation.keepHistory(10);
        long body = lab.spawn(box(0, 1, 0));
        lab.run(3);
        lab.withFloor().run(3);
        history.rollBack(6);
        lab.run(60);

        assertThat(lab.at(body).y()).isCloseTo(0.5f, SLOP);
    }

    private Simulation start(int seed, int threads) {
        return start(seed, threads, SNUG);
    }

    private Simulation start(int seed, int threads, PhysicsLimits limits) {
        lab.use(Mayhem.open(seed, threads, limits)).simulation.spawn(Mayhem.Imp.class);
        lab.heard.clear();
        return lab.simulation;
    }

    /** As it comes back from a file. */
    private SaveGame saved() throws IOException {
        var bytes = new ByteArrayOutputStream();
        SaveGame.of(lab.simulation.snapshot(), Migrations.NONE, Map.of()).write(bytes);
        return SaveGame.read(new ByteArrayInputStream(bytes.toByteArray()));
    }

    private List<Long> hashes(int steps) {
        List<Long> hashes = new ArrayList<>();
        for (int i = 0; i < steps; i++) {
            lab.run(1);
            hashes.add(lab.simulation.stateHash());
        }
        return hashes;
    }
}
