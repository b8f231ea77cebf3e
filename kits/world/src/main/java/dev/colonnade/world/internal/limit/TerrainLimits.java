package dev.colonnade.world.internal.limit;

import dev.colonnade.world.internal.Limit;

/** The limits of the terrain's settings, for files and for code. */
public final class TerrainLimits {
    public static final int MAX_CELLS = 2048;
    public static final int MAX_REGIONS = 256;
    public static final int MAX_CORNERS = 256;
    public static final int MAX_TEXTURES = 4;
    public static final String TEXTURE_RULE =
            "a terrain has at most " + MAX_TEXTURES + ", and each repeat of an image counts as one";

    public static final Limit PLACE = new Limit(-500_000, 500_000);
    public static final Limit EXTENT = new Limit(1, 200_000);
    public static final Limit CELL = new Limit(0.1, 64);
    public static final Limit HEIGHT = new Limit(-10_000, 10_000);
    public static final Limit AMPLITUDE = new Limit(0, 10_000);
    public static final Limit BLEND = new Limit(0, 10_000);
    public static final Limit HORIZON = new Limit(0, 50_000);
    public static final Limit REPEAT = new Limit(0.01, 1000);
    public static final Limit SNOW_LINE = new Limit(-1, 2);
    public static final Limit DENSITY = new Limit(0, 100);
    public static final Limit SCALE = new Limit(0.01, 100);
    public static final Limit GAP = new Limit(0, 1000);

    private TerrainLimits() {}

    /** The cells that cover a length. A size that rounding has made a hair too long gets none more. */
    public static int cells(float metres, float cellSize) {
        return Math.max(1, (int) Math.ceil(metres / cellSize - 1e-3));
    }

    public static Limit inset(float width, float depth) {
        return new Limit(0, Math.floor(0.49 * Math.min(width, depth)));
    }

    public static boolean fits(float width, float depth, float cellSize) {
        return cells(Math.max(width, depth), cellSize) <= MAX_CELLS;
    }
}
