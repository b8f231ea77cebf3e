package dev.colonnade.benchmarks.group;

import dev.colonnade.world.internal.terrain.Basin;
import dev.colonnade.world.internal.terrain.Generator;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.internal.terrain.Waters;
import dev.colonnade.world.terrain.Biome;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.terrain.TerrainConfig;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Generating the ground of a square with all six biomes and a lake, which grow with it. The count is its cells. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class TerrainBenchmark {
    public static final int SMALL = 256 * 256;
    public static final int LARGE = 16 * SMALL;

    @Param({"colonnade", "oneThread"})
    public String side;

    @Param({"" + SMALL, "" + LARGE})
    public int count;

    private ForkJoinPool pool;
    private TerrainConfig config;
    private Waters waters;

    @Setup
    public void plan() {
        pool = new ForkJoinPool(
                side.equals("oneThread") ? 1 : Runtime.getRuntime().availableProcessors());
        float size = (float) Math.sqrt(count);
        config = TerrainConfig.of(Biome.GRASSLAND, size);
        for (int i = 1; i < Biome.BUILT_IN.size(); i++) {
            Biome biome = Biome.BUILT_IN.get(i);
            double angle = 2 * Math.PI * i / 5;
            Plot plot = new Plot.Circle(
                    (float) (0.3 * size * Math.cos(angle)), (float) (0.3 * size * Math.sin(angle)), 0.18f * size);
            config = config.withRegion(Region.of(biome.id(), biome, plot).withBlend(size / 16));
        }
        waters = new Waters(List.of(new Basin(0, 0, size / 12, 4, Float.NaN)), Float.NaN);
    }

    @Benchmark
    public Land generate() {
        return CompletableFuture.supplyAsync(() -> Generator.generate(config, 1, waters), pool)
                .join();
    }

    @TearDown
    public void close() {
        pool.close();
    }
}
