package dev.colonnade.steering;

import static dev.colonnade.steering.Fields.distance;
import static dev.colonnade.steering.Fields.run;
import static dev.colonnade.steering.Fields.spawn;
import static dev.colonnade.steering.Fields.speed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.navigation.Navigation;
import dev.colonnade.navigation.NavigationGrid;
import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Vector3;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.internal.transform.LargeWorld;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.steering.Fields.Thing;
import dev.colonnade.steering.Fields.Walker;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A yard of 20 by 20 metres, with a wall down the middle that has a gap at its southern end. */
class WayfindingTest {
    private final Simulation simulation = LargeWorld.addTo(Fields.builder()).build();
    private final List<String> events = Fields.events(simulation);
    private final Navigation navigation = simulation.service(Navigation.class);
    private final NavigationGrid grid = navigation.cover(0, 0, 40, 40, 0.5f);

    @BeforeEach
    void buildWall() {
        grid.block(10, 0, 11, 18);
    }

    @AfterEach
    void close() {
        simulation.close();
    }

    static Stream<Record> means() {
        return Stream.of(Navigator.DEFAULTS, Flow.along(3));
    }

    @ParameterizedTest
    @MethodSource("means")
    void itGoesRoundTheWall(Record means) {
        long walker = send(means);
        assertThat(stepsUntilAnEvent()).isBetween(500, 650);
        run(simulation, 60);
        assertThat(distance(simulation, walker, 18.25f, 2.25f)).isLessThan(0.6);
        assertThat(events).containsExactly("agent:arrived");
    }

    @ParameterizedTest
    @MethodSource("means")
    void itTurnsBackWhenItsGapClosesAndAnotherOpens(Record means) {
        long walker = send(means);
        run(simulation, 200);
        assertThat(simulation.get(walker, Position.class).z()).isGreaterThan(10);
        grid.block(10, 18, 11, 20);
        grid.open(10, 0, 11, 0.5f);
        stepsUntilAnEvent();
        assertThat(events).containsExactly("agent:arrived");
        assertThat(distance(simulation, walker, 18.25f, 2.25f)).isLessThan(0.6);
    }

    @Test
    void withNoWayItStandsAndSaysSoOnceUntilOneOpens() {
        grid.block(10, 18, 11, 20);
        long walker = send(Navigator.DEFAULTS);
        run(simulation, 30);
        grid.block(0, 19, 1, 20);
        run(simulation, 30);
        assertThat(simulation.get(walker, Navigator.class).status()).isEqualTo(Navigator.Status.NO_WAY);
        assertThat(distance(simulation, walker, 2, 2)).isZero();
        grid.open(10, 2, 11, 3);
        run(simulation, 300);
        assertThat(events).containsExactly("agent:noWay", "agent:arrived");
    }

    @Test
    void itReachesAnEntityThatStandsInTheEdgeOfAWall() {
        long prey = spawn(simulation, Fields.Thing.class, 10.9f, 2);
        long walker = spawn(
                simulation, Walker.class, 2, 2, Agent.of(6), Seek.entity(prey).withReach(0.5f), Navigator.DEFAULTS);

        run(simulation, 600);

        assertThat(events).containsExactly("agent:arrived");
        assertThat(simulation.get(walker, Position.class).x()).isGreaterThan(11);
    }

    @Test
    void eachNewGoalWithNoWayIsReported() {
        long walker = spawn(simulation, Walker.class, 2, 2, Seek.point(-5, 0, 0), Navigator.DEFAULTS);
        run(simulation, 5);
        simulation.set(walker, Seek.point(-9, 0, 0));
        run(simulation, 5);
        assertThat(events).containsExactly("agent:noWay", "agent:noWay");
    }

    @Test
    void aNavigatorThatIsPutElsewhereSearchesAgain() {
        grid.block(0, 10, 8, 11);
        long walker = send(Navigator.DEFAULTS);
        run(simulation, 250);
        simulation.set(walker, new Position(1, 0, 9));
        stepsUntilAnEvent();
        assertThat(events).containsExactly("agent:arrived");
    }

    @Test
    void aNavigatorFindsTheWayToEachPointOfItsRoute() {
        Route there = Route.through(new Vector3(18, 0, 2), new Vector3(3, 0, 3));
        long walker = spawn(simulation, Walker.class, 2, 2, Agent.of(4), there, Navigator.DEFAULTS);
        assertThat(stepsUntilAnEvent()).isGreaterThan(1000);
        assertThat(events).containsExactly("agent:pathEnd");
        assertThat(distance(simulation, walker, 3, 3)).isLessThan(0.3);
    }

    @Test
    void withoutANavigatorItSlidesAlongTheWallUnlessItFlies() {
        long walker = spawn(simulation, Walker.class, 8, 2, Seek.point(12, 0, 6));
        long bird = spawn(simulation, Walker.class, 8, 2, Seek.point(12, 0, 6), Agent.DEFAULTS.flying());
        run(simulation, 900);
        assertThat(distance(simulation, walker, 10, 6)).isLessThan(0.1);
        assertThat(distance(simulation, bird, 12, 6)).isLessThan(0.11);
    }

    @Test
    void aRoamerKeepsToItsSideOfTheWallAndNeverWalksIntoIt() {
        long sheep = spawn(simulation, Walker.class, 9, 5, Roam.within(4).withPauses(0, 0));
        for (int step = 0; step < 3000; step++) {
            simulation.step();
            assertThat(simulation.get(sheep, Roam.class).leg().spot().x()).isLessThan(10);
        }
        assertThat(speed(simulation, sheep)).isPositive();
    }

    @Test
    void everyPlaceFollowsAShiftOfTheOrigin() {
        long[] agents = {
            send(Navigator.DEFAULTS),
            send(Flow.along(3)),
            spawn(simulation, Walker.class, 2, 2, Route.through(new Vector3(2, 0, 9), new Vector3(7, 0, 9)))
        };
        long sheep = spawn(simulation, Walker.class, 5, 15, Roam.within(2));
        run(simulation, 30);
        spawn(simulation, Thing.class, 2048, -1280, new OriginFocus());
        run(simulation, 700);
        assertThat(simulation.resource(WorldOrigin.class)).isEqualTo(new WorldOrigin(2048, 0, -1280));
        assertThat(distance(simulation, agents[0], 18.25f - 2048, 2.25f + 1280)).isLessThan(0.2);
        assertThat(distance(simulation, agents[1], 18.25f - 2048, 2.25f + 1280)).isLessThan(0.6);
        assertThat(distance(simulation, agents[2], 7 - 2048, 9 + 1280)).isLessThan(0.3);
        assertThat(distance(simulation, sheep, 5 - 2048, 15 + 1280)).isLessThan(2);
        assertThat(simulation.get(sheep, Roam.class).home()).isEqualTo(new Vector3(5 - 2048, 0, 15 + 1280));
    }

    private long send(Record means) {
        navigation.flows().leadTo(3, 18.25f, 2.25f);
        Seek seek = means instanceof Flow ? Seek.NOTHING : Seek.point(18.25f, 0, 2.25f);
        return spawn(simulation, Walker.class, 2, 2, Agent.of(4), seek, means);
    }

    private int stepsUntilAnEvent() {
        int steps = 0;
        for (; events.isEmpty() && steps < 2000; steps++) {
            simulation.step();
        }
        return steps;
    }
}
