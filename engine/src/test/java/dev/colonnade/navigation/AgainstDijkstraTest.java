package dev.colonnade.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AgainstDijkstraTest {
    private static final int COLUMNS = 37;
    private static final int ROWS = 29;

    private final Maps maps = new Maps();
    private final int[][] costs = new int[COLUMNS][ROWS];

    @AfterEach
    void close() {
        maps.close();
    }

    static IntStream seeds() {
        return IntStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aFieldHasTheCheapestCostsAndMovesThatEarnThem(int seed) {
        Random random = fill(seed);
        for (int change = 0; change < 3; change++) {
            int goalX = random.nextInt(COLUMNS);
            int goalZ = random.nextInt(ROWS);
            set(goalX, goalZ, 1);
            set(random.nextInt(COLUMNS), random.nextInt(ROWS), 0);
            maps.flows.leadTo(5, goalX + 0.5f, goalZ + 0.5f);
            maps.workUntil(() -> maps.flows.isCurrent(5));
            double[][] expected = dijkstra(goalX, goalZ);
            for (int x = 0; x < COLUMNS; x++) {
                for (int z = 0; z < ROWS; z++) {
                    assertThat((double) maps.flows.distance(5, x + 0.5f, z + 0.5f))
                            .isCloseTo(expected[x][z], within(1e-3));
                    Direction way = maps.flows.direction(5, x + 0.5f, z + 0.5f);
                    if (expected[x][z] > 0 && Double.isFinite(expected[x][z])) {
                        assertThat(move(x, z, way.x(), way.z()) + expected[x + way.x()][z + way.z()])
                                .isCloseTo(expected[x][z], within(1e-9));
                    } else if (costs[x][z] > 0) {
                        assertThat(way).isEqualTo(expected[x][z] == 0 ? Direction.HERE : Direction.NOWHERE);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aPathCostsTheLeastAndItsLegsTouchNoWall(int seed) {
        Random random = fill(seed);
        int found = 0;
        for (int trial = 0; trial < 30; trial++) {
            int fromX = random.nextInt(COLUMNS);
            int fromZ = random.nextInt(ROWS);
            int toX = random.nextInt(COLUMNS);
            int toZ = random.nextInt(ROWS);
            set(fromX, fromZ, 1);
            double expected = dijkstra(toX, toZ)[fromX][fromZ];
            long asker = maps.find(fromX + 0.5f, fromZ + 0.5f, toX + 0.5f, toZ + 0.5f);
            assertThat((double) maps.paths.distance(asker)).isCloseTo(expected, within(1e-3));
            if (Double.isInfinite(expected)) {
                assertThat(maps.paths.result(asker)).isEqualTo(PathFinder.Result.NO_WAY);
                continue;
            }
            found++;
            Vector2f at = new Vector2f(fromX + 0.5f, fromZ + 0.5f);
            double walked = 0;
            for (int corner = 0; corner < maps.paths.cornerCount(asker); corner++) {
                Vector2f next = new Vector2f(maps.paths.cornerX(asker, corner), maps.paths.cornerZ(asker, corner));
                walked += walk(at, next);
                at = next;
            }
            assertThat(at).isEqualTo(new Vector2f(toX + 0.5f, toZ + 0.5f));
            // A diagonal counts as 1.4 cells, and is 1% longer.
            assertThat(walked).isLessThanOrEqualTo(expected * 1.02 + 0.1);
        }
        assertThat(found).isPositive();
    }

    /** The cost of a line, by sampling. Nothing within a hair of it may be blocked. */
    private double walk(Vector2f from, Vector2f to) {
        int samples = 2000;
        double sum = 0;
        for (int i = 0; i <= samples; i++) {
            Vector2f at = from.lerp(to, (float) i / samples, new Vector2f());
            for (int side = 0; side < 4; side++) {
                if (costs[(int) (at.x + (side < 2 ? 1e-5f : -1e-5f))][(int) (at.y + (side % 2 == 0 ? 1e-5f : -1e-5f))]
                        == 0) {
                    fail("The leg from %s to %s touches a wall at %s", from, to, at);
                }
            }
            sum += i < samples ? costs[(int) at.x][(int) at.y] : 0;
        }
        return sum * from.distance(to) / samples;
    }

    private Random fill(int seed) {
        Random random = new Random(seed);
        maps.navigation.cover(0, 0, COLUMNS, ROWS, 1);
        maps.navigation.setBudget(1 + random.nextInt(200));
        for (int x = 0; x < COLUMNS; x++) {
            for (int z = 0; z < ROWS; z++) {
                boolean rough = seed % 2 == 0 && random.nextInt(3) == 0;
                set(x, z, random.nextInt(100) < 3 * seed ? 0 : rough ? 1 + random.nextInt(30) : 1);
            }
        }
        return random;
    }

    private void set(int x, int z, int cost) {
        costs[x][z] = cost;
        maps.set(x, z, cost);
    }

    private double[][] dijkstra(int goalX, int goalZ) {
        record Visit(int x, int z, double cost) {}
        double[][] least = new double[COLUMNS][ROWS];
        Stream.of(least).forEach(column -> Arrays.fill(column, Double.POSITIVE_INFINITY));
        PriorityQueue<Visit> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
        open.add(new Visit(goalX, goalZ, 0));
        while (!open.isEmpty()) {
            Visit visit = open.remove();
            if (isOpen(visit.x, visit.z) && visit.cost < least[visit.x][visit.z]) {
                least[visit.x][visit.z] = visit.cost;
                for (int way = 0; way < 9; way++) {
                    int dx = way % 3 - 1;
                    int dz = way / 3 - 1;
                    open.add(new Visit(visit.x + dx, visit.z + dz, visit.cost + move(visit.x, visit.z, dx, dz)));
                }
            }
        }
        return least;
    }

    private double move(int x, int z, int dx, int dz) {
        return isOpen(x + dx, z + dz) && isOpen(x + dx, z) && isOpen(x, z + dz)
                ? (costs[x][z] + costs[x + dx][z + dz]) * (dx * dz == 0 ? 0.5 : 0.7)
                : Double.POSITIVE_INFINITY;
    }

    private boolean isOpen(int x, int z) {
        return x >= 0 && x < COLUMNS && z >= 0 && z < ROWS && costs[x][z] > 0;
    }
}
