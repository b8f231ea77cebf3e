package dev.colonnade.steering;

import static dev.colonnade.steering.Fields.distance;
import static dev.colonnade.steering.Fields.run;
import static dev.colonnade.steering.Fields.spawn;
import static dev.colonnade.steering.Fields.speed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.SystemException;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.steering.Fields.Thing;
import dev.colonnade.steering.Fields.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AgentTest {
    private final Simulation simulation = Fields.builder().build();
    private final List<String> events = Fields.events(simulation);

    @AfterEach
    void close() {
        simulation.close();
    }

    @Test
    void itSpeedsUpAtItsAccelerationToItsSpeed() {
        long walker = spawn(simulation, Walker.class, 0, 0, Agent.of(3).withAcceleration(2), Seek.point(60, 0, 80));
        run(simulation, 60);
        assertThat(speed(simulation, walker)).isCloseTo(2, within(1e-4));
        run(simulation, 60);
        assertThat(speed(simulation, walker)).isCloseTo(3, within(1e-4));
        Position at = simulation.get(walker, Position.class);
        assertThat(at.x() / at.z()).isCloseTo(0.75f, within(1e-4f));
    }

    @Test
    void itArrivesWithoutOvershootingAndSaysSoOnce() {
        long walker = spawn(simulation, Walker.class, 0, 0, Seek.point(5, 7, 0).withReach(0));
        for (int step = 0; step < 300; step++) {
            simulation.step();
            assertThat(simulation.get(walker, Position.class).x()).isLessThan(5.001f);
        }
        assertThat(distance(simulation, walker, 5, 0)).isLessThan(0.001);
        assertThat(simulation.get(walker, Position.class).y()).isZero();
        assertThat(speed(simulation, walker)).isLessThan(1e-3);
        assertThat(simulation.get(walker, Seek.class).arrived()).isTrue();
        assertThat(events).containsExactly("agent:arrived");

        simulation.access(SeekEditor.class).pointX(walker, 3);
        simulation.step();
        assertThat(simulation.get(walker, Seek.class).arrived()).isFalse();
        run(simulation, 200);
        assertThat(events).hasSize(2);
    }

    @Test
    void oneThatDoesNotBrakeRunsThroughThePoint() {
        long walker = spawn(
                simulation,
                Walker.class,
                0,
                0,
                Agent.of(20),
                Seek.point(10, 0, 0).atFullSpeed());
        while (events.isEmpty() && simulation.tick() < 100) {
            simulation.step();
        }
        assertThat(speed(simulation, walker)).isGreaterThan(18);
        run(simulation, 5);
        assertThat(simulation.get(walker, Position.class).x()).isGreaterThan(10.5f);
    }

    @Test
    void aFlierClimbs() {
        long bird = spawn(simulation, Walker.class, 0, 0, Agent.of(5).flying(), Seek.point(1, 6, 0));
        run(simulation, 200);
        assertThat(simulation.get(bird, Position.class).y()).isCloseTo(6, within(0.11f));
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1", "-3, 4", "3, 4"})
    void itTurnsToFaceItsWayNoFasterThanItsRate(float x, float z) {
        long walker = spawn(simulation, Walker.class, 0, 0, Agent.of(2).withTurnRate(3), Seek.point(50 * x, 0, 50 * z));
        for (int step = 0; step < 80; step++) {
            Vector3f before = forward(walker);
            simulation.step();
            assertThat(forward(walker).distance(before)).isLessThan(3f / 60 + 1e-4f);
        }
        assertThat(forward(walker).distance(new Vector3f(x, 0, z).normalize())).isLessThan(1e-3f);
    }

    @Test
    void withNoTurnRateItsRotationIsLeftAlone() {
        long walker = spawn(simulation, Walker.class, 0, 0, Agent.of(2).withTurnRate(0), Seek.point(9, 0, 0));
        run(simulation, 30);
        assertThat(simulation.get(walker, Rotation.class)).isEqualTo(Rotation.DEFAULTS);
    }

    @Test
    void itFollowsAnEntityThatHasAParentAndStopsWhenThatIsGone() {
        long cart = spawn(simulation, Thing.class, 4, 0, Rotation.aroundY((float) Math.PI / 2), new Scale(2, 2, 2));
        long load = spawn(simulation, Thing.class, 1, 0);
        simulation.setParent(load, cart);
        long dog = spawn(simulation, Walker.class, 0, 0, Seek.entity(load));
        run(simulation, 200);
        assertThat(distance(simulation, dog, 4, -2)).isCloseTo(1, within(0.02));

        simulation.set(cart, new Position(40, 0, 0));
        run(simulation, 30);
        assertThat(speed(simulation, dog)).isCloseTo(2, within(0.01));
        simulation.despawn(cart);
        run(simulation, 30);
        assertThat(speed(simulation, dog)).isZero();
        assertThat(simulation.get(dog, Seek.class).active()).isFalse();
    }

    @Test
    void anyEntityBecomesAnAgentThatRoamsWithinItsRadiusAndPauses() {
        long sheep = spawn(simulation, Thing.class, 10, 20);
        simulation.add(sheep, Agent.DEFAULTS);
        simulation.add(sheep, Roam.DEFAULTS);
        double farthest = 0;
        double fastest = 0;
        List<Integer> pauses = new ArrayList<>();
        for (int step = 0, still = 0; step < 12_000; step++) {
            simulation.step();
            farthest = Math.max(farthest, distance(simulation, sheep, 10, 20));
            fastest = Math.max(fastest, speed(simulation, sheep));
            if (!simulation.get(sheep, Roam.class).leg().walking()) {
                still++;
            } else if (still > 0) {
                pauses.add(still);
                still = 0;
            }
        }
        assertThat(farthest).isBetween(4.0, 5.0);
        assertThat(fastest).isCloseTo(1, within(1e-3));
        assertThat(pauses)
                .hasSizeGreaterThan(10)
                .allSatisfy(steps -> assertThat(steps).isBetween(59, 182));
    }

    @Test
    void stoppingRoamingHaltsItWhereItIs() {
        long stopped = spawn(simulation, Walker.class, 0, 0, Roam.within(1).withHome(50, 0, 0));
        long relieved = spawn(simulation, Walker.class, 0, 0, Roam.within(1).withHome(50, 0, 0));
        run(simulation, 60);
        simulation.access(RoamEditor.class).active(stopped, false);
        simulation.remove(relieved, Roam.class);
        run(simulation, 120);
        for (long sheep : new long[] {stopped, relieved}) {
            assertThat(speed(simulation, sheep)).isZero();
            assertThat(distance(simulation, sheep, 1, 0)).isLessThan(0.1);
        }
    }

    @ParameterizedTest
    @CsvSource({"ONCE, 0 1 2", "LOOP, 0 1 2 0 1 2 0", "BACK_AND_FORTH, 0 1 2 1 0 1 2"})
    void aRouteVisitsItsPointsInTheOrderOfItsRepeat(Route.Repeat repeat, String expected) {
        Vector3[] points = {new Vector3(2, 0, 0), new Vector3(2, 0, 3), new Vector3(-2, 0, 3)};
        long guard = spawn(simulation, Walker.class, 0, 0, Route.through(points).withRepeat(repeat));
        List<String> visited = new ArrayList<>();
        for (int step = 0; step < 2000 && visited.size() < 7; step++) {
            simulation.step();
            for (int i = 0; i < points.length; i++) {
                boolean there = distance(simulation, guard, points[i].x(), points[i].z()) < 0.3;
                if (there && (visited.isEmpty() || !visited.getLast().equals("" + i))) {
                    visited.add("" + i);
                }
            }
        }
        assertThat(String.join(" ", visited)).isEqualTo(expected);
        assertThat(events).isEqualTo(repeat == Route.Repeat.ONCE ? List.of("agent:pathEnd") : List.of());
    }

    @Test
    void aRouteStopsGoesOnAndPlaysAgain() {
        long guard = spawn(simulation, Walker.class, 0, 0, Route.through(new Vector3(1, 0, 0), new Vector3(5, 0, 0)));
        RouteEditor route = simulation.access(RouteEditor.class);
        run(simulation, 60);
        route.active(guard, false);
        run(simulation, 200);
        assertThat(distance(simulation, guard, 2, 0)).isLessThan(0.1);

        route.active(guard, true);
        run(simulation, 150);
        assertThat(distance(simulation, guard, 5, 0)).isLessThan(0.25);
        assertThat(route.active(guard)).isFalse();

        route.active(guard, true);
        run(simulation, 400);
        assertThat(events).containsExactly("agent:pathEnd", "agent:pathEnd");
    }

    @Test
    void seekingComesBeforeARouteWhichThenGoesOn() {
        long guard = spawn(simulation, Walker.class, 0, 0, Route.through(new Vector3(3, 0, 0)), Seek.point(-2, 0, 0));
        run(simulation, 120);
        assertThat(distance(simulation, guard, -2, 0)).isLessThan(0.11);
        simulation.set(guard, Seek.NOTHING);
        run(simulation, 240);
        assertThat(distance(simulation, guard, 3, 0)).isLessThan(0.25);
    }

    @Test
    void anEmptyRouteDoesNothing() {
        long guard = spawn(simulation, Walker.class, 1, 2, Route.DEFAULTS);
        run(simulation, 5);
        assertThat(distance(simulation, guard, 1, 2)).isZero();
        assertThat(events).isEmpty();
    }

    static Stream<Object[]> mistakes() {
        String range = " must be from 0 to 1,000,000, not ";
        return Stream.of(
                new Object[] {new Agent(-1, 1, 1, false, Vector3.ZERO), "agent.speed" + range + "-1.0"},
                new Object[] {Agent.of(1).withAcceleration(Float.NaN), "agent.acceleration" + range + "NaN"},
                new Object[] {Agent.of(1).withTurnRate(2e6f), "agent.turnRate" + range + "2000000.0"},
                new Object[] {Seek.point(1, 1, 1).withReach(-2), "seek.reach" + range + "-2.0"},
                new Object[] {Route.DEFAULTS.withReach(-2), "route.reach" + range + "-2.0"},
                new Object[] {Roam.within(-5), "roam.radius" + range + "-5.0"},
                new Object[] {Roam.DEFAULTS.withSpeed(-5), "roam.speed" + range + "-5.0"},
                new Object[] {Roam.within(0).withPauses(-1, 1), "roam.minPause" + range + "-1.0"},
                new Object[] {Roam.within(0).withPauses(1, -1), "roam.maxPause" + range + "-1.0"},
                new Object[] {new Separation(Float.POSITIVE_INFINITY, 1), "separation.distance" + range + "Infinity"},
                new Object[] {new Separation(1, -1), "separation.strength" + range + "-1.0"},
                new Object[] {Flow.along(32), "flow.field must be from 0 to 31, not 32"},
                new Object[] {
                    Seek.point(Float.NaN, 0, 0), "its position, or the place that it is heading for, is not finite"
                });
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aBadNumberFailsTheStepWithTheEntityAndTheField(Record value, String message) {
        spawn(simulation, Walker.class, 0, 0);
        spawn(simulation, Walker.class, 0, 0, value);
        assertThatThrownBy(() -> run(simulation, 2))
                .isInstanceOf(SystemException.class)
                .hasRootCauseMessage("field-2: " + message);
    }

    private Vector3f forward(long entity) {
        Rotation turn = simulation.get(entity, Rotation.class);
        return new Quaternionf(turn.x(), turn.y(), turn.z(), turn.w()).transform(new Vector3f(0, 0, -1));
    }
}
