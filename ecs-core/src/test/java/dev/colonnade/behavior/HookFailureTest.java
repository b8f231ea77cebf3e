package dev.colonnade.behavior;

import static dev.colonnade.fixture.Fixtures.assertEachIsUntimely;
import static dev.colonnade.fixture.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.behavior.Play.Actor;
import dev.colonnade.behavior.Play.Cue;
import dev.colonnade.ecs.behavior.BehaviorException;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Frozen;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What is left when a hook throws, or does what it may not. */
class HookFailureTest {
    private final RuntimeException failure = new UnsupportedOperationException("stage fright");
    private final Play play = new Play();

    @AutoClose
    private final Simulation simulation = play.build();

    @Test
    void aFailedUpdateNamesItsCulpritAndStopsTheGameUntilARestore() {
        simulation.spawnMany(Actor.class, 2);
        Snapshot snapshot = simulation.snapshot();
        play.on("test-2 update", cue -> {
            cue.self().despawn();
            throw failure;
        });

        assertThatExceptionOfType(BehaviorException.class)
                .isThrownBy(simulation::step)
                .withMessageStartingWith("Behavior Lead of test-2 failed at tick 0")
                .withCause(failure);
        assertEachIsUntimely("Lead failed and left a step half done", simulation::step);

        play.on("test-2 update", _ -> {});
        simulation.restore(snapshot);
        assertThat(play.during(simulation::step)).containsExactly("test-1 update", "test-2 update");
    }

    @Test
    void aFailedCreationTakesBackTheEntityAndItsChildren() {
        play.on("test-1 create", cue -> {
            cue.simulation().spawn(new ActorSpawn().withParent(cue.self().entity()));
            throw failure;
        });

        assertThat(duringFailure(() -> simulation.spawn(Actor.class)))
                .endsWith("test-2 destroy")
                .doesNotContain("test-1 destroy");
        assertThat(simulation.entityCount()).isZero();
    }

    @Test
    void aFailureInSpawnManyKeepsOnlyTheEntitiesBeforeIt() {
        play.on("test-2 ready", this::fail);

        assertThat(duringFailure(() -> simulation.spawnMany(Actor.class, 3)))
                .containsExactly("test-1 ready", "test-1 create", "test-2 ready");
        assertThat(play.during(simulation::step)).containsExactly("test-1 update");
    }

    @Test
    void aDespawnCompletesThoughItsHooksThrow() {
        long parent = simulation.spawn(Actor.class);
        simulation.spawn(new ActorSpawn().withParent(parent));
        play.on("destroy", this::fail);

        assertThat(duringFailure(() -> simulation.despawn(parent))).containsExactly("test-2 destroy", "test-1 destroy");
        assertThat(simulation.entityCount()).isZero();
    }

    @Test
    void aCreateHookThatSpawnsWithoutEndIsStoppedAndLeavesNothing() {
        play.on("create", cue -> cue.simulation().spawn(Actor.class));

        assertEachIsUntimely("called one another 200 deep, last for test-200", () -> simulation.spawn(Actor.class));
        assertThat(simulation.entityCount()).isZero();
    }

    @Test
    void parametersKeptPastTheirCallThrow() {
        List<Cue> kept = new ArrayList<>();
        play.on("create", kept::add);
        simulation.spawn(Actor.class);
        Cue cue = kept.getFirst();

        assertEachIsUntimely(
                "used after the call that it was given to",
                cue.self()::id,
                cue.self()::despawn,
                cue.part()::line,
                cue.bell()::emit,
                () -> cue.part().count(1),
                () -> cue.self().addTag("late"),
                () -> cue.self().add(new Frozen()));
    }

    @Test
    void aHooksParametersRefuseChangesFromAnotherThread() {
        long actor = simulation.spawn(Actor.class);
        play.on(
                "update",
                cue -> assertThatCode(() -> Fixtures.onAnotherThread(() -> assertEachIsUntimely(
                                "not 'stranger'",
                                cue.self()::despawn,
                                cue.bell()::emit,
                                () -> cue.self().addTag("foreign"),
                                () -> cue.simulation().spawn(Actor.class),
                                () -> cue.leads().perform(actor, _ -> {}))))
                        .doesNotThrowAnyException());

        assertThat(play.during(simulation::step)).containsExactly("test-1 update");
    }

    @Test
    void aMissingServiceIsFoundWhenTheSimulationIsBuilt() {
        assertRefused(Fixtures.builder().entityClasses(Actor.class)::build, "Lead needs the service Play");
    }

    @Test
    void aHookCannotUseTheSimulationDirectly() {
        long actor = simulation.spawn(Actor.class);
        PartEditor editor = simulation.access(PartEditor.class);
        play.on(
                "update",
                _ -> assertEachIsUntimely(
                        "A behavior cannot change the simulation 'test' directly",
                        () -> editor.count(actor, 1),
                        () -> simulation.add(actor, new Frozen()),
                        simulation::step,
                        simulation::snapshot,
                        simulation::close));

        assertThat(play.during(simulation::step)).containsExactly("test-1 update");
    }

    @Test
    void aStateReadyHookCannotChangeTheGame() {
        play.on(
                "ready",
                cue -> assertEachIsUntimely(
                        "An @OnStateReady hook runs on every restore too",
                        cue.self()::despawn,
                        cue.simulation()::random,
                        () -> cue.self().add(new Frozen()),
                        () -> cue.self().addTag("ready"),
                        () -> cue.simulation().spawn(Soldier.class)));

        assertThat(play.during(() -> simulation.spawn(Actor.class))).containsExactly("test-1 ready", "test-1 create");
    }

    private void fail(Cue unused) {
        throw failure;
    }

    private List<String> duringFailure(Runnable work) {
        return play.during(() -> assertThatThrownBy(work::run).isSameAs(failure));
    }
}
