package dev.colonnade.behavior;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.behavior.Play.Actor;
import dev.colonnade.behavior.Play.Dancer;
import dev.colonnade.behavior.Play.Duo;
import dev.colonnade.behavior.Play.Part;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.fixture.Frozen;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Which hooks run, and in what order. */
class HookOrderTest {
    static final class Casting {
        @EachStep
        static void cast(Commands commands, PartCommands parts) {
            parts.line(commands.spawn(Actor.class), "given");
            commands.despawn(commands.spawn(Actor.class));
        }
    }

    private final Play play = new Play();

    @AutoClose
    private final Simulation simulation = play.build();

    @Test
    void eachKindOfHookRunsForAllBehaviorsInTheOrderOfTheClass() {
        assertThat(play.during(() -> simulation.spawn(Duo.class)))
                .containsExactly("test-1 ready", "echo ready", "test-1 create", "echo create");
        assertThat(play.during(simulation::step)).containsExactly("test-1 update", "echo update");
        assertThat(play.during(() -> simulation.despawn(simulation.find("test-1"))))
                .containsExactly("test-1 destroy", "echo destroy");
    }

    @Test
    void aRestoreRunsOnlyTheStateReadyHooksAndClosingRunsNone() {
        simulation.spawn(Duo.class);
        Snapshot snapshot = simulation.snapshot();
        simulation.spawn(Actor.class);

        assertThat(play.during(() -> simulation.restore(snapshot))).containsExactly("test-1 ready", "echo ready");
        assertThat(play.during(simulation::close)).isEmpty();
    }

    @Test
    void entitiesUpdateInSpawnOrderWhateverTheirClassSlotOrRow() {
        long first = simulation.spawn(Actor.class);
        simulation.spawn(Dancer.class);
        long moved = simulation.spawn(Actor.class);
        simulation.spawn(Actor.class);
        simulation.despawn(first);
        simulation.spawn(Dancer.class);
        simulation.add(moved, new Frozen());

        assertThat(play.during(simulation::step))
                .containsExactly("test-2 update", "test-3 update", "test-4 update", "test-5 update");
    }

    @Test
    void anEntitySpawnedInAStepIsCreatedAtOnceAndUpdatesFromTheNext() {
        simulation.spawn(Actor.class);
        play.on("test-1 update", cue -> cue.simulation().spawn(Actor.class));

        assertThat(play.during(simulation::step)).containsExactly("test-1 update", "test-2 ready", "test-2 create");
        assertThat(play.during(simulation::step)).contains("test-2 update").doesNotContain("test-3 update");
    }

    @Test
    void nothingMoreRunsForAnEntityDespawnedInMidStep() {
        simulation.spawn(Duo.class);
        long later = simulation.spawn(Actor.class);
        play.on("update", cue -> {
            cue.bell().emit();
            cue.self().despawn();
            cue.simulation().despawn(later);
        });

        assertThat(play.during(simulation::step))
                .containsExactly("test-1 update", "test-1 destroy", "echo destroy", "test-2 destroy");
    }

    @Test
    void anEntityThatDespawnsItselfWhileCreatedMissesItsLaterHooks() {
        play.on("create", cue -> cue.self().despawn());

        assertThat(play.during(() -> simulation.spawn(Duo.class))).doesNotContain("echo create");
        assertThat(simulation.entityCount()).isZero();
    }

    @Test
    void spawnManyRunsHooksInSpawnOrderOnceAllExist() {
        play.on("create", cue -> cue.part().count(cue.simulation().entityCount()));
        long[] actors = new long[2];

        assertThat(play.during(() -> simulation.spawnMany(Actor.class, actors, new Part(0, "all"))))
                .containsExactly("test-1 ready", "test-1 create", "test-2 ready", "test-2 create");
        assertThat(simulation.get(actors[0], Part.class)).isEqualTo(new Part(2, "all"));
    }

    @Test
    void aCommandsSpawnIsCreatedWithItsValuesSetUnlessItIsDespawnedFirst() {
        play.on("create", cue -> cue.part().line(cue.part().line() + " and seen"));
        try (Simulation casting = play.build(Casting.class)) {
            assertThat(play.during(casting::step)).containsExactly("test-1 ready", "test-1 create");
            assertThat(casting.get(casting.find("test-1"), Part.class).line()).isEqualTo("given and seen");
        }
    }
}
