package dev.colonnade.spatial;

import static dev.colonnade.spatial.Worlds.FAR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spatial.Worlds.Rock;
import dev.colonnade.spatial.Worlds.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SearchAgainstBruteForceTest {
    private record Placed(long entity, Position position) {
        double distanceSquared(Position from) {
            double dx = (double) position.x() - from.x();
            double dy = (double) position.y() - from.y();
            double dz = (double) position.z() - from.z();
            return dy * dy + dz * dz + dx * dx;
        }

        boolean isIn(Position a, Position b) {
            return isBetween(position.x(), a.x(), b.x())
                    && isBetween(position.y(), a.y(), b.y())
                    && isBetween(position.z(), a.z(), b.z());
        }

        private static boolean isBetween(float value, float a, float b) {
            return value >= Math.min(a, b) && value <= Math.max(a, b);
        }
    }

    private static final List<Float> RADII =
            List.of(0f, 1e-20f, 0.5f, 1f, 3f, 12f, 200f, 1e5f, 1e30f, Float.MAX_VALUE, FAR);

    private final GameRandom random = new GameRandom(1);

    /** In spawn order. */
    private final List<Placed> all = new ArrayList<>();

    @ParameterizedTest
    @EnumSource
    void everyAnswerIsWhatLookingAtEachEntityGives(Layout layout) {
        try (Simulation simulation = Worlds.builder().build()) {
            for (int size : new int[] {0, 1, 2, 40, 300, 4000, 1500}) {
                resize(simulation, layout, size);
                for (int query = 0; query < 60; query++) {
                    try (Search search = simulation.service(SpatialIndex.class).search()) {
                        compare(search, narrow(simulation, search), layout);
                    }
                }
            }
        }
    }

    /** Some are always replaced, so that the order of rows is not that of spawns. */
    private void resize(Simulation simulation, Layout layout, int size) {
        for (int keep = Math.min(all.size(), size) * 3 / 4; all.size() > keep; ) {
            simulation.despawn(
                    all.remove(random.wholeBetween(0, all.size() - 1)).entity());
        }
        while (all.size() < size) {
            Position position = layout.next(random);
            all.add(new Placed(simulation.spawn(random.chance(0.8) ? Rock.class : Tree.class, position), position));
        }
    }

    private List<Placed> narrow(Simulation simulation, Search search) {
        Stream<Placed> eligible = all.stream().filter(placed -> isFinite(placed.position()));
        if (random.chance(0.2)) {
            search.tagged("alive");
            eligible = eligible.filter(placed -> simulation.classOf(placed.entity()) == Tree.class);
        } else if (random.chance(0.2)) {
            search.ofClass(Rock.class);
            eligible = eligible.filter(placed -> simulation.classOf(placed.entity()) == Rock.class);
        }
        if (!all.isEmpty() && random.chance(0.3)) {
            long oldest = all.getFirst().entity();
            search.excluding(oldest);
            eligible = eligible.filter(placed -> placed.entity() != oldest);
        }
        return eligible.toList();
    }

    private void compare(Search search, List<Placed> eligible, Layout layout) {
        Position from = somewhere(layout);
        float radius = random.pick(RADII);
        List<Placed> near = eligible.stream()
                .filter(placed -> isFinite(from) && placed.distanceSquared(from) <= (double) radius * radius)
                .toList();
        search.within(from.x(), from.y(), from.z(), radius);
        assertSameEntities(search, near.stream());

        int count = random.pick(List.of(0, 1, 2, 7, 50, Integer.MAX_VALUE));
        List<Placed> nearest = near.stream()
                .sorted(Comparator.comparingDouble(placed -> placed.distanceSquared(from)))
                .limit(count)
                .toList();
        search.nearest(count, from.x(), from.y(), from.z(), radius);
        assertThat(search.size()).isEqualTo(nearest.size());
        for (int i = 0; i < search.size(); i++) {
            Position position = new Position(search.x(i), search.y(i), search.z(i));
            assertThat(new Placed(search.entity(i), position)).isEqualTo(nearest.get(i));
            assertThat(search.distanceSquared(i))
                    .isEqualTo((float) nearest.get(i).distanceSquared(from));
        }

        Position to = somewhere(layout);
        search.inBox(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
        assertSameEntities(search, eligible.stream().filter(placed -> placed.isIn(from, to)));
    }

    private Position somewhere(Layout layout) {
        if (!all.isEmpty() && random.chance(0.4)) {
            return random.pick(all).position();
        }
        return (random.chance(0.6) ? layout : random.pick(List.of(Layout.values()))).next(random);
    }

    private static void assertSameEntities(Search search, Stream<Placed> expected) {
        assertThat(LongStream.of(search.toArray()).sorted().toArray())
                .isEqualTo(expected.mapToLong(Placed::entity).sorted().toArray());
    }

    private static boolean isFinite(Position position) {
        return Float.isFinite(position.x()) && Float.isFinite(position.y()) && Float.isFinite(position.z());
    }
}
