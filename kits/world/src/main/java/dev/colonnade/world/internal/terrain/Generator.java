package dev.colonnade.world.internal.terrain;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.level.config.Located;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.terrain.TerrainConfig;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Makes a {@link Land}. Each sample is a function of its place alone, so the threads that share the rows do not matter. */
public final class Generator {
    private Generator() {}

    /**
     * On a thread of its own. With no seed of the config's it takes one from the level's name. The simulation's would not do: a save
     * or a recording brings its own only after the ground has been made.
     */
    public static CompletableFuture<Land> start(
            TerrainConfig config, Waters waters, Simulation simulation, AssetScope assets) {
        long seed = config.seed().orElse(GameRandom.seedOf(simulation.name()));
        return CompletableFuture.supplyAsync(
                () -> generate(config, seed, waters, loadHeightmaps(config, assets)),
                task -> Thread.ofPlatform().daemon().name("colonnade-terrain").start(task));
    }

    /** For a config with no height maps, on the fork-join pool of the calling thread, or else the common one. */
    public static Land generate(TerrainConfig config, long seed, Waters waters) {
        return generate(config, seed, waters, Map.of());
    }

    private static Land generate(TerrainConfig config, long seed, Waters waters, Map<String, Heightmap> heightmaps) {
        List<Region> regions = config.regions();
        Grid grid = Grid.of(config);
        Mosaic mosaic = new Mosaic(seed, regions, heightmaps);
        Carver carver = new Carver(
                seed, grid.cellSize(), waters.basins(), (x, z) -> mosaic.height(x, z, new float[regions.size()]));
        float[] heights = new float[grid.columns() * grid.rows()];
        byte[] owners = new byte[heights.length];
        IntStream.range(0, grid.rows()).parallel().forEach(row -> {
            float[] weights = new float[regions.size()];
            double z = grid.z(row);
            for (int column = 0, at = row * grid.columns(); column < grid.columns(); column++, at++) {
                double x = grid.x(column);
                heights[at] = carver.carve(x, z, mosaic.height(x, z, weights));
                owners[at] = (byte) heaviest(weights);
            }
        });
        return new Land(config, seed, mosaic, new Waters(carver.lakes(), waters.seaLevel()), heights, owners);
    }

    private static Map<String, Heightmap> loadHeightmaps(TerrainConfig config, AssetScope assets) {
        Map<String, Heightmap> loaded = new HashMap<>();
        for (Region region : config.regions()) {
            Located file = region.heightmap().orElse(null);
            if (file != null) {
                loaded.computeIfAbsent(file.value(), _ -> Heightmap.load(file, assets));
            }
        }
        return loaded;
    }

    private static int heaviest(float[] weights) {
        int best = 0;
        for (int i = 1; i < weights.length; i++) {
            best = weights[i] > weights[best] ? i : best;
        }
        return best;
    }
}
