package dev.colonnade.behavior;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.behavior.Play.Actor;
import dev.colonnade.behavior.Play.Duo;
import dev.colonnade.behavior.Play.Lead;
import dev.colonnade.behavior.Play.Part;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnUpdate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.fixture.Frozen;
import dev.colonnade.fixture.Shield;
import dev.colonnade.fixture.ShieldView;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a hook sees while it spawns, despawns and reshapes. */
class ChangesInHooksTest {
    @Behavior
    static final class Census {
        @OnUpdate
        void count(Self self, PartRef part, @With(Census.class) Query all, @Nullable ShieldView shield) {
            part.count(all.size() + (shield == null ? 0 : shield.strength()));
            if (self.hasTag("leaving")) {
                self.despawn();
            }
        }
    }

    @EntityClass(behaviors = Census.class)
    interface Counter {}

    private final Play play = new Play();

    @AutoClose
    private final Simulation simulation = play.build();

    @Test
    void aViewFollowsItsEntityWhenComponentsAreAddedAndRemoved() {
        long actor = simulation.spawn(Actor.class, new Part(1, "a"), new Frozen());
        play.on("update", cue -> {
            cue.self().add(new Shield(5));
            cue.part().line(cue.part().line() + "b");
            assertThat(cue.self().remove(Frozen.class)).isTrue();
            assertThat(cue.self().remove(Frozen.class)).isFalse();
            cue.part().count(cue.part().count() + 1);
        });

        simulation.step();

        assertThat(simulation.state(actor)).hasToString("{\"count\":2,\"line\":\"ab\",\"shield\":{\"strength\":5}}");
    }

    @Test
    void theRestOfACallCanReadAndEmitForItsDespawnedEntityButChangesNoOther() {
        simulation.spawn(Actor.class, new Part(1, "last words"));
        long survivor = simulation.spawn(Duo.class);
        play.on("test-1 update", cue -> {
            cue.self().despawn();
            long heir = cue.simulation().spawn(Actor.class, new Part(2, "heir"));
            assertThat(cue.part().line()).isEqualTo("last words");
            cue.part().line("from beyond");
            cue.self().addTag("ghost");
            cue.self().add(new Frozen());
            cue.self().setParent(survivor);
            cue.bell().emit();
            assertThat(cue.simulation().state(heir)).hasToString("{\"count\":2,\"line\":\"heir\"}");
        });

        assertThat(play.during(simulation::step)).contains("echo bell from test-1");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void despawningAnEarlierTheCurrentOrALaterEntityVisitsEachSurvivorOnce(int victim) {
        long[] actors = new long[4];
        simulation.spawnMany(Actor.class, actors);
        List<Long> updated = new ArrayList<>();
        List<Long> looped = new ArrayList<>();
        play.on("update", cue -> {
            updated.add(cue.self().entity());
            if (cue.self().entity() == actors[1]) {
                cue.simulation().query(Filter.with()).forEach(other -> {
                    cue.simulation().despawn(actors[victim]);
                    looped.add(other);
                });
            }
        });

        simulation.step();

        List<Long> survivors =
                LongStream.of(actors).filter(simulation::isAlive).boxed().toList();
        assertThat(survivors).hasSize(3);
        assertThat(updated).containsOnlyOnceElementsOf(survivors).hasSize(victim <= 1 ? 4 : 3);
        assertThat(looped).containsOnlyOnceElementsOf(survivors).hasSize(victim == 0 ? 4 : 3);
    }

    @Test
    void aDestroyHookThatSpawnsAndDespawnsFinishesAndNoQueryListsTheDead() {
        long[] actors = new long[3];
        simulation.spawnMany(Actor.class, actors);
        play.on("destroy", cue -> {
            assertThat(cue.simulation().despawn(cue.self().entity())).isFalse();
            LongStream.of(actors).forEach(cue.simulation()::despawn);
            cue.simulation().spawn(Soldier.class);
            assertThat(cue.simulation().query(Filter.with(Lead.class)).toArray())
                    .containsOnly(LongStream.of(actors)
                            .filter(cue.simulation()::isAlive)
                            .toArray());
        });

        assertThat(play.during(() -> simulation.despawn(actors[1])))
                .containsExactly("test-2 destroy", "test-1 destroy", "test-3 destroy");
        assertThat(simulation.query(Filter.with(Soldier.class)).size()).isEqualTo(3);
        assertThat(simulation.entityCount()).isEqualTo(3);
    }

    @Test
    void queriesAndOptionalViewsAreCurrentInEachCall() {
        try (Simulation census =
                Simulation.builder("census").entityClasses(Counter.class).build()) {
            long before = census.spawn(Counter.class, new Shield(10));
            census.spawn(new CounterSpawn().withTags("leaving"));
            long after = census.spawn(Counter.class);

            census.step();

            assertThat(census.get(before, Part.class).count()).isEqualTo(13);
            assertThat(census.get(after, Part.class).count()).isEqualTo(2);
        }
    }

    @Test
    void aHookSeesTheSimulationsRegistryTimeAndGenerator() {
        play.on("update", cue -> {
            SimulationView view = cue.simulation();
            assertThat(view.entityClasses()).containsEntry("Duo", Duo.class);
            view.spawn("Actor", Map.of("count", view.random().wholeBetween(0, 999)), view.name() + "@" + view.tick());
        });
        simulation.spawn(Actor.class);

        simulation.step();

        assertThat(simulation.get(simulation.find("test@0"), Part.class).count())
                .isEqualTo(new GameRandom("test").wholeBetween(0, 999));
    }
}
