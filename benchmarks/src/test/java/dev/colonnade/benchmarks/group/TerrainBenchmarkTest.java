package dev.colonnade.benchmarks.group;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.world.internal.terrain.Land;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TerrainBenchmarkTest {
    @Test
    void bothSidesMakeTheSameGroundWithTheCellsThatTheyAreTimedFor() {
        Land land = generate("colonnade");
        assertThat(land.heights()).isEqualTo(generate("oneThread").heights());
        assertThat((land.grid().columns() - 1) * (land.grid().rows() - 1)).isEqualTo(64 * 64);
        assertThat(IntStream.range(0, 64 * 64)
                        .map(at -> land.regionIndex(at % 64 - 32, (at >> 6) - 32))
                        .distinct())
                .hasSize(6);
    }

    private static Land generate(String side) {
        TerrainBenchmark benchmark = new TerrainBenchmark();
        benchmark.side = side;
        benchmark.count = 64 * 64;
        benchmark.plan();
        try {
            return benchmark.generate();
        } finally {
            benchmark.close();
        }
    }
}
