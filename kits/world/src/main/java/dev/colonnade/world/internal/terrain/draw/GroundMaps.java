package dev.colonnade.world.internal.terrain.draw;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.world.internal.terrain.Covering;
import dev.colonnade.world.internal.terrain.Grid;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.terrain.GroundCover;
import dev.colonnade.world.terrain.GroundKind;
import dev.colonnade.world.terrain.GroundTexture;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the ground's shader knows of each sample. The maps lie side by side in one texture, which leaves it samplers for a game's
 * images. Colours are stored as their square roots.
 *
 * <pre>
 * map      red, green, blue                          alpha
 * 0 shape  the normal's x and z; how convex it is    lasting snow
 * 1 main   colour                                    patch strength
 * 2 accent colour                                    snow slope
 * 3 rock   colour                                    metres above water, from -4 to 4
 * 4 kinds  the shares of sand, soil and stone        that of snow
 * 5 images the shares of the game's images, if it has any
 * </pre>
 */
final class GroundMaps {
    /** Each map is padded to a multiple of this, so that it lines up in the mip levels that are read. */
    private static final int PADDING = 8;

    private static final int CHANNELS = 4;
    private static final int SNOW = 3;
    private static final int ABOVE_WATER = 15;

    private final Land land;
    private final Grid grid;
    private final int width;
    private final int height;

    GroundMaps(Land land) {
        this.land = land;
        grid = land.grid();
        width = Math.ceilDiv(grid.columns(), PADDING) * PADDING;
        height = Math.ceilDiv(grid.rows(), PADDING) * PADDING;
    }

    /** Of one map, in texels. */
    int width() {
        return width;
    }

    /** Each texel holds the bits of a float. */
    Texture heights() {
        FloatBuffer heights = land.heights();
        int[] bits = new int[heights.limit()];
        Arrays.setAll(bits, at -> Float.floatToRawIntBits(heights.get(at)));
        Texture texture = Texture.ofPixels("terrain heights", grid.columns(), grid.rows(), Texture.Sampling.PLAIN);
        texture.setPixels(0, 0, grid.columns(), grid.rows(), bits);
        return texture;
    }

    /**
     * @param covers one for each region
     * @param images those that the shader has, in its order
     */
    Texture paint(List<GroundCover> covers, List<GroundTexture> images) {
        int maps = images.isEmpty() ? 5 : 6;
        float[][] values = covers.stream().map(cover -> valuesOf(cover, images)).toArray(float[][]::new);
        int[] pixels = new int[maps * width * height];
        IntStream.range(0, height).parallel().forEach(row -> {
            float[] weights = new float[covers.size()];
            float[] texel = new float[CHANNELS * maps];
            for (int column = 0; column < width; column++) {
                blend(Math.min(column, grid.columns() - 1), Math.min(row, grid.rows() - 1), values, weights, texel);
                for (int map = 0; map < maps; map++) {
                    pixels[(row * maps + map) * width + column] = pack(texel, CHANNELS * map);
                }
            }
        });
        Texture texture = Texture.ofPixels(
                "terrain maps",
                maps * width,
                height,
                new Texture.Sampling(Texture.Wrap.CLAMP, Texture.Wrap.CLAMP, true));
        texture.setPixels(0, 0, maps * width, height, pixels);
        return texture;
    }

    private void blend(int column, int row, float[][] values, float[] weights, float[] texel) {
        double x = grid.x(column);
        double z = grid.z(row);
        Arrays.fill(texel, 0);
        land.weigh(x, z, weights);
        for (int region = 0; region < weights.length; region++) {
            if (weights[region] > 0) {
                for (int i = CHANNELS; i < texel.length; i++) {
                    texel[i] += weights[region] * values[region][i];
                }
                texel[SNOW] += weights[region]
                        * Covering.snow(land.seed(), land.regions().get(region), x, z, land.sample(column, row));
            }
        }
        float alongX = rise(column, row, 1, 0);
        float alongZ = rise(column, row, 0, 1);
        float length = (float) Math.sqrt(alongX * alongX + 1 + alongZ * alongZ);
        texel[0] = 0.5f - 0.5f * alongX / length;
        texel[1] = 0.5f - 0.5f * alongZ / length;
        texel[2] = 0.5f + 0.7f * bulge(column, row, 3) + 0.9f * bulge(column, row, 10);
        texel[ABOVE_WATER] = 0.5f + land.aboveWater(x, z) / 8;
    }

    private float rise(int column, int row, int across, int down) {
        boolean isAtEdge = across == 1 ? column % (grid.columns() - 1) == 0 : row % (grid.rows() - 1) == 0;
        return (land.sample(column + across, row + down) - land.sample(column - across, row - down))
                / ((isAtEdge ? 1 : 2) * grid.cellSize());
    }

    /** How far a sample stands above those so many cells away, as a slope. Near an edge it looks no farther than that. */
    private float bulge(int column, int row, int cells) {
        int across = Math.min(cells, Math.min(column, grid.columns() - 1 - column));
        int down = Math.min(cells, Math.min(row, grid.rows() - 1 - row));
        float around = land.sample(column - across, row)
                + land.sample(column + across, row)
                + land.sample(column, row - down)
                + land.sample(column, row + down);
        return (land.sample(column, row) - around / 4) / (cells * grid.cellSize());
    }

    private static float[] valuesOf(GroundCover cover, List<GroundTexture> images) {
        FloatBuffer values = FloatBuffer.allocate(6 * CHANNELS).position(CHANNELS);
        putRoot(values, cover.color()).put(cover.patchStrength());
        putRoot(values, cover.accent()).put(cover.snowSlope());
        putRoot(values, cover.rock()).put(0);
        for (GroundKind kind : List.of(GroundKind.SAND, GroundKind.SOIL, GroundKind.STONE, GroundKind.SNOW)) {
            values.put(cover.kind() == kind ? 1 : 0);
        }
        images.forEach(image -> values.put(image.equals(cover.texture().orElse(null)) ? 1 : 0));
        return values.array();
    }

    private static FloatBuffer putRoot(FloatBuffer values, Color color) {
        return values.put((float) Math.sqrt(color.r()))
                .put((float) Math.sqrt(color.g()))
                .put((float) Math.sqrt(color.b()));
    }

    /** Four shares, from red to alpha, as a texture's pixel. */
    static int pack(float[] shares, int first) {
        int rgba = 0;
        for (int i = first; i < first + CHANNELS; i++) {
            rgba = rgba << 8 | Math.round(255 * Math.clamp(shares[i], 0, 1));
        }
        return Integer.rotateRight(rgba, 8);
    }
}
