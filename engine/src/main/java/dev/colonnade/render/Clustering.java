package dev.colonnade.render;

/**
 * How the view is cut into cells, so that a pixel considers only the point and spot lights that reach its own.
 *
 * @param maxRange the range in metres of a light that has none, or a longer one
 */
public record Clustering(int horizontalTiles, int verticalTiles, int depthSlices, float maxRange) {
    public static final int MAX_CELLS = 1024;
    public static final Clustering DEFAULTS = new Clustering(64, 64, 16, 16_383);

    public Clustering {
        Ranges.between("horizontalTiles", horizontalTiles, 1, MAX_CELLS);
        Ranges.between("verticalTiles", verticalTiles, 1, MAX_CELLS);
        Ranges.between("depthSlices", depthSlices, 1, MAX_CELLS);
        Ranges.positive("maxRange", maxRange);
    }
}
