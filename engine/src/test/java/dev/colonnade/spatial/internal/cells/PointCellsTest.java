package dev.colonnade.spatial.internal.cells;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.fail;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointCellsTest {
    private final PointCells cells = new PointCells();

    /** Dense and sparse, square and thin, near the origin and far from it, with even radii and with a few giants. */
    @ParameterizedTest
    @CsvSource({
        "3000, 50, 50, 0, 1, 1",
        "3000, 2000, 2, -900, 1, 1",
        "3000, 2, 2000, 50000, 1, 1",
        "2000, 100, 100, 0, 1, 15",
        "2000, 100, 100, 0, 0.01, 400",
        "40, 300, 300, 0, 20, 20",
        "500, 0, 0, 7, 0, 0"
    })
    void theRunsHoldEachNeighbourOnce(int count, float width, float depth, float offset, float radius, float giant) {
        Random random = new Random(count);
        for (int first = 0; first < count; first += 700) {
            PointBlock block = cells.add(first, Math.min(700, count - first));
            for (int i = 0; i < block.count(); i++) {
                block.xs()[i] = offset + width * random.nextFloat();
                block.zs()[i] = offset + depth * random.nextFloat();
                block.radii()[i] = i % 97 == 0 ? giant : radius;
            }
        }
        cells.sort();
        assertThat(cells.count()).isEqualTo(count);
        int[] runs = PointCells.newRuns();
        for (int from = 0; from < count; from += 3) {
            int to = Math.min(count, from + 1 + from % 16);
            if (cells.runsAround(from, to, runs) == 0) {
                to = from + 1;
            }
            int[] listed = new int[count];
            for (int run = 0, ints = cells.runsAround(from, to, runs); run < ints; run += 2) {
                IntStream.range(runs[run], runs[run + 1]).forEach(other -> listed[other]++);
            }
            for (int other = 0; other < count; other++) {
                if (listed[other] > 1 || (listed[other] == 0 && isNear(from, to, other))) {
                    fail("%d is listed %d times around %d to %d", other, listed[other], from, to);
                }
            }
        }
    }

    @Test
    void placesFollowFromTheKeysAndNotFromTheOrderOfAdding() {
        for (int[] keys : new int[][] {{3, 9}, {9, 3}}) {
            cells.clear();
            for (int key : keys) {
                PointBlock block = cells.add(key, 1);
                block.ys()[0] = key;
                block.radii()[0] = 1;
            }
            cells.sort();
            assertThat(cells.ys()).startsWith(3, 9);
            assertThat(cells.block(9).placeOf(0)).isEqualTo(1);
            assertThat(cells.block(4)).isNull();
        }
    }

    @Test
    void aBlockThatIsTooLargeIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cells.add(0, 1025))
                .withMessage("A block needs a key from 0 and 0 to 1024 points, not the key 0 and 1025");
    }

    private boolean isNear(int from, int to, int other) {
        for (int place = from; place < to; place++) {
            double dx = (double) cells.xs()[place] - cells.xs()[other];
            double dz = (double) cells.zs()[place] - cells.zs()[other];
            if (Math.sqrt(dx * dx + dz * dz) <= cells.radii()[place]) {
                return true;
            }
        }
        return false;
    }
}
