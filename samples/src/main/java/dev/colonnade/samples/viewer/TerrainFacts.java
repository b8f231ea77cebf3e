package dev.colonnade.samples.viewer;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.colonnade.level.GameLevel;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.foliage.Foliage;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.terrain.Terrain;
import java.util.DoubleSummaryStatistics;

/** What {@code inspect} says of a level's terrain. */
final class TerrainFacts {
    private TerrainFacts() {}

    /** It adds nothing for a level with no terrain. */
    static void describe(GameLevel level, ObjectNode json) {
        Lookout.of(level)
                .flatMap(lookout -> lookout.outdoors().terrain())
                .ifPresent(config -> describe(level.simulation(), config.cellSize(), json.putObject("terrain")));
    }

    private static void describe(Simulation simulation, float cellSize, ObjectNode json) {
        Terrain terrain = simulation.service(Terrain.class);
        Foliage foliage = simulation.service(Foliage.class);
        Plot.Rectangle bounds = terrain.bounds().orElseThrow();
        DoubleSummaryStatistics heights = heights(terrain, bounds, cellSize);
        json.put("cellSize", cellSize).put("plants", foliage.count());
        json.putArray("boundsMin")
                .add(bounds.minX())
                .add((float) heights.getMin())
                .add(bounds.minZ());
        json.putArray("boundsMax")
                .add(bounds.maxX())
                .add((float) heights.getMax())
                .add(bounds.maxZ());
        ArrayNode regions = json.putArray("regions");
        for (Region region : terrain.regions()) {
            ObjectNode props = regions.addObject()
                    .put("id", region.id())
                    .put("biome", region.biome().id())
                    .putObject("props");
            foliage.tallies(region.id())
                    .forEach((type, tally) ->
                            props.putObject(type).put("placed", tally.placed()).put("asked", tally.asked()));
        }
    }

    /** Those of the cells' corners. */
    private static DoubleSummaryStatistics heights(Terrain terrain, Plot.Rectangle bounds, float cellSize) {
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        for (int row = 0; row <= Math.round(bounds.depth() / cellSize); row++) {
            for (int column = 0; column <= Math.round(bounds.width() / cellSize); column++) {
                float height = terrain.heightAt(
                        bounds.minX() + (double) column * cellSize, bounds.minZ() + (double) row * cellSize);
                // Rounding may put the last corner outside.
                if (!Float.isNaN(height)) {
                    heights.accept(height);
                }
            }
        }
        return heights;
    }
}
