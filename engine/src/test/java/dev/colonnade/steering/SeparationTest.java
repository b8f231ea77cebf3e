package dev.colonnade.steering;

import static dev.colonnade.steering.Fields.distance;
import static dev.colonnade.steering.Fields.run;
import static dev.colonnade.steering.Fields.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.navigation.Navigation;
import dev.colonnade.navigation.NavigationGrid;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.steering.Fields.Jostler;
import dev.colonnade.steering.Fields.Thing;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeparationTest {
    private final Simulation simulation = Fields.builder().build();

    @AfterEach
    void close() {
        simulation.close();
    }

    /** An agent with nowhere to go and ample acceleration takes the sum of its pushes, times its speed, as its velocity. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theFirstStepsPushesAreThoseOfBruteForce(boolean simd) {
        float strength = 0.01f;
        Random random = new Random(7);
        Position[] places = new Position[2500];
        float[] distances = new float[places.length];
        long[] agents = new long[places.length];
        try (Simulation crowd = Fields.builder().simd(simd).threads(2).build()) {
            for (int i = 0; i < places.length; i++) {
                float far = i % 5 == 0 ? 3000 : 0;
                int row = i / 50;
                places[i] = new Position(
                        i % 50 + random.nextFloat(0.9f) - 25 + far,
                        random.nextFloat(),
                        row + random.nextFloat(0.9f) - 25);
                distances[i] = i % 100 == 0 ? 4 : random.nextFloat(0.5f, 1.5f);
                agents[i] = crowd.spawn(
                        Jostler.class,
                        places[i],
                        Agent.of(1).withAcceleration(1000),
                        new Separation(distances[i], strength));
            }
            crowd.step();
            int pushed = 0;
            for (int i = 0; i < places.length; i++) {
                Vector3d push = bruteForce(places, places[i], distances[i]);
                Vector3 velocity = crowd.get(agents[i], Agent.class).velocity();
                assertThat((double) velocity.x() / strength).isCloseTo(push.x, within(1e-3));
                assertThat((double) velocity.z() / strength).isCloseTo(push.z, within(1e-3));
                pushed += push.length() > 0.01 ? 1 : 0;
            }
            assertThat(pushed).isGreaterThan(1000);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY})
    void aPostThatIsNowherePushesNobody(float height) {
        long[] hashes = new long[2];
        for (int simd = 0; simd < 2; simd++) {
            try (Simulation crowd = Fields.builder().simd(simd == 1).build()) {
                for (int i = 0; i < 64; i++) {
                    Fields.spawn(crowd, Jostler.class, i % 8 * 0.7f, i * 0.09f);
                }
                long post = Fields.spawn(crowd, Fields.Thing.class, 2, 2, Separation.DEFAULTS);
                crowd.access(PositionEditor.class).y(post, height);
                Fields.run(crowd, 3);
                hashes[simd] = crowd.stateHash();
            }
        }

        assertThat(hashes[1]).isEqualTo(hashes[0]);
    }

    @Test
    void twoOnOneSpotPart() {
        long one = spawn(simulation, Jostler.class, 3, 3);
        long other = spawn(simulation, Jostler.class, 3, 3);
        run(simulation, 120);
        Position at = simulation.get(other, Position.class);
        assertThat(distance(simulation, one, at.x(), at.z())).isBetween(0.95, 1.5);
    }

    @Test
    void thousandsOnOneSpotSpreadOut() {
        long[] heap = new long[3000];
        simulation.spawnMany(Jostler.class, heap, new Position(5, 0, 5), Agent.of(4), new Separation(0.5f, 1));
        run(simulation, 600);
        Position[] places = LongStream.of(heap)
                .mapToObj(agent -> simulation.get(agent, Position.class))
                .toArray(Position[]::new);
        long cramped = Stream.of(places)
                .filter(one -> Stream.of(places)
                                .filter(other -> between(one, other) < 0.25)
                                .count()
                        > 1)
                .count();
        assertThat(cramped).isLessThan(heap.length / 100);
    }

    @Test
    void twoThatMeetHeadOnPassOnTheirRight() {
        long north = spawn(simulation, Jostler.class, 0, 5, Seek.point(0, 0, -5));
        long south = spawn(simulation, Jostler.class, 0, -5, Seek.point(0, 0, 5));
        run(simulation, 180);
        assertThat(simulation.get(north, Position.class).x()).isPositive();
        assertThat(simulation.get(south, Position.class).x()).isNegative();
        run(simulation, 240);
        assertThat(distance(simulation, north, 0, -5)).isLessThan(0.11);
        assertThat(distance(simulation, south, 0, 5)).isLessThan(0.11);
    }

    @Test
    void opposingStreamsPassInACorridor() {
        simulation.service(Navigation.class).cover(-100, 0, 200, 10, 1);
        List<Long> eastward = new ArrayList<>();
        List<Long> westward = new ArrayList<>();
        for (int i = 0; i < 150; i++) {
            float z = i % 10 + 0.5f;
            int rank = i / 10;
            eastward.add(spawn(simulation, Jostler.class, -2 - rank, z, Seek.point(95, 0, z)));
            westward.add(spawn(simulation, Jostler.class, 2 + rank, z, Seek.point(-95, 0, z)));
        }
        run(simulation, 1800);
        assertThat(eastward)
                .allMatch(agent -> simulation.get(agent, Position.class).x() > 10);
        assertThat(westward)
                .allMatch(agent -> simulation.get(agent, Position.class).x() < -10);
    }

    @Test
    void whatIsNoAgentIsAvoidedAndNotPushed() {
        long post = spawn(simulation, Thing.class, 0, 0, Separation.DEFAULTS);
        long walker = spawn(simulation, Jostler.class, -4, 0, Seek.point(4, 0, 0));
        for (int step = 0; step < 400; step++) {
            simulation.step();
            assertThat(distance(simulation, walker, 0, 0)).isGreaterThan(0.4);
        }
        assertThat(distance(simulation, walker, 4, 0)).isLessThan(0.11);
        assertThat(distance(simulation, post, 0, 0)).isZero();
    }

    @Test
    void oneOnAnotherFloorOrNowhereDoesNotPush() {
        long walker = spawn(simulation, Jostler.class, 0, 0);
        simulation.spawn(Jostler.class, new Position(0.1f, 3, 0));
        spawn(simulation, Thing.class, Float.NaN, 0, Separation.DEFAULTS);
        run(simulation, 10);
        assertThat(distance(simulation, walker, 0, 0)).isZero();
    }

    @Test
    void aCrushPushesNobodyThroughAWallOrBetweenTwoCorners() {
        NavigationGrid grid = simulation.service(Navigation.class).cover(0, 0, 40, 40, 0.25f);
        for (int cell = 0; cell < 20; cell++) {
            grid.block(0.25f * cell + 0.1f, 4.85f - 0.25f * cell, 0.25f * cell + 0.1f, 4.85f - 0.25f * cell);
        }
        long[] heap = new long[500];
        simulation.spawnMany(Jostler.class, heap, new Position(2, 0, 2), Agent.of(40), new Separation(1, 5));
        for (int step = 0; step < 200; step++) {
            simulation.step();
            for (long agent : heap) {
                Position at = simulation.get(agent, Position.class);
                assertThat(at.x() + at.z() < 5 && grid.costAt(at.x(), at.z()) == NavigationGrid.OPEN)
                        .isTrue();
            }
        }
        assertThat(LongStream.of(heap)
                        .mapToDouble(agent -> distance(simulation, agent, 2, 2))
                        .max()
                        .orElseThrow())
                .isGreaterThan(2.5);
    }

    private static Vector3d bruteForce(Position[] all, Position at, double reach) {
        Vector3d sum = new Vector3d();
        for (Position other : all) {
            double squared = between(at, other) * between(at, other);
            if (squared < reach * reach) {
                double weight = (reach * reach - squared) / (reach * (squared + reach * reach / 64));
                sum.add((at.x() - other.x()) * weight, 0, (at.z() - other.z()) * weight);
            }
        }
        return sum;
    }

    private static double between(Position one, Position other) {
        return Vector3d.distance(one.x(), one.y(), one.z(), other.x(), other.y(), other.z());
    }
}
