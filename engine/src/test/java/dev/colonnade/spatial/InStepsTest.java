package dev.colonnade.spatial;

import static dev.colonnade.spatial.Worlds.FAR;
import static dev.colonnade.spatial.Worlds.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.Snapshot;
import dev.colonnade.spatial.Worlds.Rock;
import dev.colonnade.spatial.Worlds.Tree;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which moment of the scene a system or a hook sees. */
class InStepsTest {
    /** What lies nearest to the origin, and what a ray from there along +X hits. */
    record Sighting(long nearest, float x, long hit) {}

    static final class Log {
        final List<Sighting> sightings = new ArrayList<>();

        void look(SpatialIndex index, Picker picker) {
            try (Search search = index.search();
                    RayCast cast = picker.cast()) {
                long nearest = search.ofClass(Worlds.Thing.class).nearest(0, 0, 0, FAR);
                long hit = cast.hits(0, 0, 0, 1, 0, 0, FAR) ? cast.entity() : Entities.NONE;
                sightings.add(new Sighting(nearest, search.isEmpty() ? 0 : search.x(0), hit));
            }
        }
    }

    interface Drifting {
        @EachEntity
        static void drift(PositionRef position) {
            position.x(position.x() + 1);
        }
    }

    interface Felling {
        @EachEntity
        @With(Tree.class)
        static void fell(long tree, Commands commands) {
            commands.despawn(tree);
            commands.spawn(Rock.class);
        }
    }

    interface Looking {
        @EachStep
        static void look(@Reads SpatialIndex index, @Reads Picker picker, @Writes Log log) {
            log.look(index, picker);
        }
    }

    @Behavior
    static final class Curious {
        @OnCreate
        void look(@Reads SpatialIndex index, @Reads Picker picker, @Writes Log log) {
            log.look(index, picker);
        }
    }

    @EntityClass(behaviors = Curious.class)
    interface Visitor {}

    private final Log log = new Log();

    @Test
    void aSystemSeesTheStartOfTheStepAndOutsideCodeThePresent() {
        try (Simulation simulation = build(Drifting.class, Looking.class)) {
            long rock = simulation.spawn(Rock.class, at(10, 0, 0));
            simulation.step();
            simulation.step();
            lookFromOutside(simulation);
            simulation.set(rock, at(50, 0, 0));
            lookFromOutside(simulation);
            simulation.step();

            assertThat(log.sightings).extracting(Sighting::x).containsExactly(10f, 11f, 12f, 50f, 50f);
        }
    }

    @Test
    void thoseThatCameOrWentEarlierInTheStepAreNotFound() {
        try (Simulation simulation = build(Felling.class, Looking.class)) {
            simulation.spawn(Tree.class, at(5, 0, 0));
            long rock = simulation.spawn(Rock.class, at(10, 0, 0));
            simulation.step();
            simulation.step();

            assertThat(log.sightings.get(0)).isEqualTo(new Sighting(rock, 10, rock));
            assertThat(log.sightings.get(1).nearest()).isNotIn(rock, Entities.NONE);
        }
    }

    @Test
    void aRestoreTakesTheAnswersBack() {
        try (Simulation simulation = build(Drifting.class, Looking.class)) {
            simulation.spawn(Rock.class, at(10, 0, 0));
            Snapshot start = simulation.snapshot();
            simulation.step();
            simulation.step();
            simulation.restore(start);
            simulation.spawn(Visitor.class);
            try (Simulation twin = simulation.buildFromSnapshot(start)) {
                twin.step();
            }

            assertThat(log.sightings).extracting(Sighting::x).containsExactly(10f, 11f, 10f, 10f);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whatAHookFindsBetweenStepsDoesNotDependOnWhoLookedBefore(boolean lookFirst) {
        try (Simulation simulation = build()) {
            long rock = simulation.spawn(Rock.class, at(10, 0, 0));
            simulation.step();
            simulation.set(rock, at(-20, 0, 0));
            if (lookFirst) {
                lookFromOutside(simulation);
            }
            simulation.spawn(Visitor.class);

            assertThat(log.sightings.getLast()).isEqualTo(new Sighting(rock, 10, rock));
        }
    }

    private Simulation build(Class<?>... systems) {
        return Worlds.builder(systems)
                .entityClasses(Visitor.class)
                .service(Log.class, log)
                .build();
    }

    private void lookFromOutside(Simulation simulation) {
        log.look(simulation.service(SpatialIndex.class), simulation.service(Picker.class));
    }
}
