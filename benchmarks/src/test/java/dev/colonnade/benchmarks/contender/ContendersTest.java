package dev.colonnade.benchmarks.contender;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A comparison means something only if every side does the same work. */
@ParameterizedClass
@ValueSource(strings = {"colonnade", "colonnadeRows", "arrays", "artemis", "artemisPooled", "dominion", "ashley"})
record ContendersTest(String side) {
    private static final int COUNT = 5000;

    @Test
    void spawningMovingAndReplacingGiveThePositionsOfPlainArithmetic() {
        int[] replaced = Arrays.copyOf(Workload.shuffled(COUNT, 1), COUNT / 10);
        int[] moves = new int[COUNT];
        Arrays.fill(moves, 3);
        Arrays.stream(replaced).forEach(n -> moves[n] = 1);
        int[] order = Workload.shuffled(COUNT, 2);
        double expected = 0;
        for (int n : order) {
            expected += coordinateSum(n, moves[n]);
        }

        try (Contender world = Contender.named(side, COUNT)) {
            world.spawnEach();
            world.move();
            world.move();
            world.replace(replaced);
            world.move();
            world.reorder(order);

            assertThat(world.size()).isEqualTo(COUNT);
            assertThat(world.sumPositions()).isEqualTo(expected);
        }
    }

    @Test
    void entitiesSpawnedAlikeAllMove() {
        try (Contender world = Contender.named(side, COUNT)) {
            world.spawnAlike();
            world.move();

            assertThat(world.size()).isEqualTo(COUNT);
            assertThat(world.sumPositions()).isEqualTo((double) COUNT * coordinateSum(0, 1));
        }
    }

    private static float coordinateSum(int n, int moves) {
        float x = n;
        float y = n + 1;
        float z = n + 2;
        for (int i = 0; i < moves; i++) {
            x += Workload.VX * Workload.DT;
            y += Workload.VY * Workload.DT;
            z += Workload.VZ * Workload.DT;
        }
        return x + y + z;
    }
}
