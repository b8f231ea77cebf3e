package dev.colonnade.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.navigation.internal.CostGrid;
import dev.colonnade.navigation.internal.NavigationService;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class NavigationTest {
    private final Maps maps = new Maps();
    private final Navigation navigation = maps.navigation;
    private final NavigationGrid grid = maps.grid;
    private final FlowFields flows = maps.flows;
    private final PathFinder paths = maps.paths;

    @AfterEach
    void close() {
        maps.close();
    }

    @Test
    void aBoxTakesTheCellsThatItOverlapsAndNotThoseThatItTouches() {
        navigation.cover(-1, -1, 20, 20, 0.1f);
        grid.block(0.3f, 0.1f, -0.2f, 0.15f);
        grid.setCost(0.95f, 0.95f, 500, 500, 7);
        assertThat(IntStream.range(0, 20).filter(column -> grid.costAt(grid.centerX(column), 0.15f) == 0))
                .containsExactly(8, 9, 10, 11, 12);
        assertThat(IntStream.range(0, 20).filter(row -> grid.costAt(0, grid.centerZ(row)) == 0))
                .containsExactly(11);
        assertThat(grid.costAt(0.99f, 0.91f)).isEqualTo(7);
        assertThat(grid.costAt(5, 5)).isEqualTo(NavigationGrid.BLOCKED);
    }

    @Test
    void nothingPassesBetweenTwoCorners() {
        maps.draw(".#\n#.");
        assertThat(grid.canPass(0.5f, 0.5f, 1.5f, 1.5f)).isFalse();
        assertThat(paths.result(maps.find(0.5f, 0.5f, 1.5f, 1.5f))).isEqualTo(PathFinder.Result.NO_WAY);
    }

    @Test
    void aPathOverOpenGroundIsOneLineAndNeedsLittleWork() {
        navigation.cover(0, 0, 100, 100, 1);
        navigation.setBudget(1000);
        assertThat(navigation.budget()).isEqualTo(1000);
        long asker = maps.simulation.spawn(Maps.Asker.class);
        paths.request(asker, 1, 1, 90.2f, 37.9f);
        navigation.work();
        assertThat(paths.cornerCount(asker)).isEqualTo(1);
        assertThat(new float[] {paths.cornerX(asker, 0), paths.cornerZ(asker, 0)})
                .containsExactly(90.5f, 37.5f);
    }

    @Test
    void thereIsNoWayToABlockedCellOrOffTheGridButThereIsOneOutOfThem() {
        maps.draw("...#");
        assertThat(paths.result(maps.find(0.5f, 0.5f, 3.5f, 0.5f))).isEqualTo(PathFinder.Result.NO_WAY);
        assertThat(paths.result(maps.find(0.5f, 0.5f, -3, 0.5f))).isEqualTo(PathFinder.Result.NO_WAY);
        assertThat(paths.result(maps.find(50, 0.5f, 0.5f, 0.5f))).isEqualTo(PathFinder.Result.NO_WAY);
        assertThat(paths.distance(maps.find(3.5f, 0.5f, 0.5f, 0.5f))).isEqualTo(2);
        flows.leadTo(0, 0.5f, 0.5f);
        navigation.work();
        assertThat(flows.direction(0, 3.1f, 0.5f)).isEqualTo(Direction.WEST);
        assertThat(flows.direction(0, 1.5f, -2)).isEqualTo(Direction.SOUTH);
    }

    @Test
    void aFieldTakesAsManyStepsAsItsCellsNeedBudgetsAndAnswersAsBeforeMeanwhile() {
        navigation.cover(0, 0, 100, 1, 1);
        navigation.setBudget(10);
        flows.leadTo(0, 0, 0);
        assertThat(flows.direction(0, 50, 0)).isEqualTo(Direction.NOWHERE);
        assertThat(maps.workUntil(() -> flows.isCurrent(0))).isEqualTo(10);

        flows.leadTo(0, 99, 0);
        for (int step = 0; step < 10; step++) {
            assertThat(flows.direction(0, 98, 0)).isEqualTo(Direction.WEST);
            navigation.work();
        }
        assertThat(flows.direction(0, 98, 0)).isEqualTo(Direction.EAST);

        flows.leadTo(0, 99.5f, 0);
        grid.open(0, 0, 9, 1);
        assertThat(flows.isCurrent(0)).isTrue();
        flows.remove(0);
        assertThat(flows.direction(0, 98, 0)).isEqualTo(Direction.NOWHERE);
    }

    @Test
    void searchesEndOnAGridThatChangesInEveryStep() {
        navigation.cover(0, 0, 30, 30, 1);
        navigation.setBudget(20);
        flows.leadTo(1, 0, 0);
        flows.leadTo(2, 0, 0, 30, 1);
        long asker = maps.simulation.spawn(Maps.Asker.class);
        for (int step = 0; step < 200; step++) {
            maps.set(15, 15, step % 2);
            paths.request(asker, 29, 29, 0, 0);
            navigation.work();
        }
        assertThat(flows.distance(1, 29, 0)).isEqualTo(29);
        assertThat(flows.distance(2, 29, 20)).isEqualTo(20);
        assertThat(paths.result(asker)).isEqualTo(PathFinder.Result.FOUND);
    }

    @Test
    void theRequestOfADespawnedEntityIsDroppedAndNotInherited() {
        navigation.cover(0, 0, 30, 30, 1);
        navigation.setBudget(3);
        long gone = maps.simulation.spawn(Maps.Asker.class);
        paths.request(gone, 29, 29, 0, 0);
        navigation.work();
        maps.simulation.despawn(gone);
        assertThat(paths.distance(maps.find(0, 0, 4, 0))).isEqualTo(4);
        assertThat(paths.result(gone)).isEqualTo(PathFinder.Result.NONE);
    }

    @Test
    void theLargestGridAtTheHighestCostDoesNotOverflow() {
        int side = NavigationGrid.MAX_CELLS_ALONG;
        navigation.cover(0, 0, side, side, 1);
        navigation.setBudget(Integer.MAX_VALUE);
        grid.setCost(0, 0, side, side, NavigationGrid.MAX_COST);
        for (int row = 1; row < side; row += 2) {
            int gap = row % 4 == 1 ? 0 : 1;
            grid.block(gap, row, side - 1 + gap, row + 1);
        }
        flows.leadTo(0, 0, 0);
        navigation.work();
        assertThat(flows.distance(0, 0, side - 2)).isCloseTo(30f * (1024 * 2049 - 2), within(8f));
    }

    @Test
    void mistakesAreRefusedWithTheValueAndTheLimit() {
        assertThatIllegalStateException()
                .isThrownBy(() -> grid.block(0, 0, 1, 1))
                .withMessage("There is no navigation grid. Lay one with Navigation.cover(...) first.");
        assertThatIllegalStateException()
                .isThrownBy(() -> new NavigationService().setBudget(1))
                .withMessage("This Navigation belongs to no simulation. Get one with service(Navigation.class).");
        maps.draw("..");
        refused(
                () -> navigation.cover(0, 0, 2049, 5, 1),
                "A grid has 1 to 2048 cells along each side, not 2049 by 5. Use larger cells.");
        refused(
                () -> navigation.cover(0, 1, 5, 5, 0),
                "A grid needs a finite corner and a positive cell size, not 0.0, 1.0 and 0.0");
        refused(() -> grid.setCost(0, 0, 1, 1, 31), "A cell's cost must be from 1 to 30, or 0 to block it, not 31");
        refused(() -> grid.open(0, 0, Float.NaN, 1), "A box on the grid cannot run from 0.0, 0.0 to NaN, 1.0");
        refused(() -> ((CostGrid) grid).move(0, Float.NaN), "The grid cannot move by 0.0, NaN");
        refused(() -> flows.leadTo(32, 0, 0), "Flow fields are numbered from 0 to 31, not 32");
        refused(() -> flows.leadTo(1, 9, 0), "The goal of field 1, from 9.0, 0.0 to 9.0, 0.0, lies outside the grid");
        refused(() -> navigation.setBudget(0), "The budget must be at least 1 cell a step, not 0");
        assertThat(grid.columns()).isEqualTo(2);
    }

    @Test
    void damagedBytesAreRefusedOrHarmless() {
        maps.draw("......\n.###..\n...#9.\n......");
        flows.leadTo(0, 0, 0);
        long asker = maps.find(5, 3, 2, 2);
        navigation.setBudget(4);
        maps.set(0, 3, 2);
        paths.request(asker, 5, 0, 2, 2);
        navigation.work();
        ByteBuffer saved = ByteBuffer.allocate(((Snapshotted) navigation).snapshotBytes());
        ((Snapshotted) navigation).save(saved);
        assertThat(saved.remaining()).isZero();
        List<String> refusals = new ArrayList<>();
        for (int at = 0; at < saved.capacity(); at++) {
            for (int flip : new int[] {1, 0x80}) {
                byte[] damaged = new byte[saved.capacity()];
                saved.get(0, damaged);
                damaged[at] ^= (byte) flip;
                try {
                    ((Snapshotted) navigation).restore(ByteBuffer.wrap(damaged));
                } catch (SaveException | BufferUnderflowException e) {
                    refusals.add(e.getMessage());
                    continue;
                }
                for (int step = 0; step < 30; step++) {
                    navigation.work();
                }
            }
        }
        assertThat(refusals).contains("The saved navigation is damaged: its format is 0, not from 1 to 1.");
    }

    private static void refused(Runnable mistake, String message) {
        assertThatIllegalArgumentException().isThrownBy(mistake::run).withMessage(message);
    }
}
