package dev.colonnade.level.config;

import dev.colonnade.yaml.YamlMap;

/**
 * How the view is cut into cells that each list the point and spot lights which reach them.
 *
 * @param maxRange the range in metres of a light that has none, or a longer one
 */
public record ClusteringConfig(
        boolean enabled, int horizontalTiles, int verticalTiles, int depthSlices, float maxRange) {
    public static final ClusteringConfig DEFAULTS = new ClusteringConfig(true, 64, 64, 16, 16_383);

    private static final int MAX_CELLS = 1024;

    public ClusteringConfig {
        Range cells = Range.between(1, MAX_CELLS);
        cells.check("horizontalTiles", horizontalTiles);
        cells.check("verticalTiles", verticalTiles);
        cells.check("depthSlices", depthSlices);
        Range.POSITIVE.check("maxRange", maxRange);
    }

    static ClusteringConfig read(YamlMap keys) {
        Range cells = Range.between(1, MAX_CELLS);
        return new ClusteringConfig(
                keys.get("enabled").flag(),
                cells.readWhole(keys.get("horizontalTiles"), DEFAULTS.horizontalTiles),
                cells.readWhole(keys.get("verticalTiles"), DEFAULTS.verticalTiles),
                cells.readWhole(keys.get("depthSlices"), DEFAULTS.depthSlices),
                Range.POSITIVE.read(keys.get("maxRange"), DEFAULTS.maxRange));
    }
}
