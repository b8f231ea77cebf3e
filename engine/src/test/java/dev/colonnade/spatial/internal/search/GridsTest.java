package dev.colonnade.spatial.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.spatial.Layout;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What keeps searches quick, checked by counting. */
class GridsTest {
    private static final int COUNT = 50_000;

    private final Grids grids = new Grids();

    @ParameterizedTest
    @EnumSource(names = {"CUBE", "FLAT", "TOWER", "OUTLIERS"})
    void aWorldThatIsEvenlyFilledButForOutliersIsMostlyOneGrid(Layout layout) {
        build(layout);
        assertThat(pointsDeeperThan(0, grids.outermost())).isLessThan(COUNT / 20);
    }

    @Test
    void eachOfSeveralFarClustersGetsAGridOfItsOwn() {
        build(Layout.FAR_CLUSTERS);
        assertThat(pointsDeeperThan(0, grids.outermost())).isGreaterThan(COUNT / 2);
        assertThat(pointsDeeperThan(1, grids.outermost())).isZero();
    }

    @Test
    void entitiesAtOnePointAreOnePile() {
        build(Layout.ONE_POINT);
        assertThat(grids.outermost().isPile()).isTrue();
    }

    private void build(Layout layout) {
        GameRandom random = new GameRandom(2);
        Points points = new Points();
        points.reserve(COUNT);
        for (int count = 0; count < COUNT; ) {
            Position at = layout.next(random);
            if (Positions.isFinite(at.x(), at.y(), at.z())) {
                points.set(count++, Entities.NONE, at.x(), at.y(), at.z());
            }
        }
        try (Simulation empty = Simulation.builder("empty").build()) {
            grids.build(points, COUNT, empty);
        }
    }

    private int pointsDeeperThan(int depth, Grid grid) {
        if (depth < 0) {
            return grid.end - grid.begin;
        }
        return IntStream.range(grid.firstCell, grid.firstCell + (grid.isPile() ? 0 : grid.cellCount()))
                .filter(cell -> grids.start(cell + 1) - grids.start(cell) > Grids.CROWD)
                .map(cell -> pointsDeeperThan(depth - 1, grids.inner(grid, cell)))
                .sum();
    }
}
