package dev.colonnade.world.internal.foliage.scatter;

import dev.colonnade.world.foliage.FoliageConfig;
import dev.colonnade.world.internal.Noise;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Scatters the props of one type over one region, tile by tile on all cores. Tiles are at least a gap wide and are sown in four
 * rounds, in none of which two touch. So each sees all that was placed near it before, and the result is the same on any number of threads.
 *
 * <pre>
 * 0 1 0 1
 * 2 3 2 3
 * </pre>
 */
public final class Scatter {
    private static final double SMALLEST_TILE = 32;

    /** Sparse props have larger tiles, so that the work follows the number of plants and not the area. */
    private static final double FEWEST_IN_TILE = 16;

    private final Soil.Extent extent;
    private final List<FoliageConfig.Clearing> clearings;
    private final double size;
    private final int columns;
    private final int rows;

    /** For each prop so far, what each tile has. */
    private final List<@Nullable Stand[]> sown = new ArrayList<>();

    private Scatter(List<Bed> beds, List<FoliageConfig.Clearing> clearings) {
        this.clearings = clearings;
        extent = beds.getFirst().soil().extent();
        double density = beds.stream().mapToDouble(bed -> bed.prop().density()).sum();
        double gap = beds.stream().mapToDouble(bed -> bed.prop().minGap()).max().orElseThrow();
        // Rounding to floats may put a plant just outside its tile.
        size = Math.max(Math.max(SMALLEST_TILE, gap + 1), Math.sqrt(FEWEST_IN_TILE / Math.max(density, 1e-12)));
        columns = (int) Math.ceil((extent.maxX() - extent.minX()) / size);
        rows = (int) Math.ceil((extent.maxZ() - extent.minZ()) / size);
    }

    /** A stand for each bed. Those of one soil and type keep their gaps from one another, and come together. */
    public static List<Stand> all(List<Bed> beds, List<FoliageConfig.Clearing> clearings) {
        Map<List<Object>, List<Bed>> alike = beds.stream()
                .collect(Collectors.groupingBy(
                        bed -> List.of(bed.soil(), bed.species().type()), LinkedHashMap::new, Collectors.toList()));
        return List.copyOf(alike.values()).parallelStream()
                .map(group -> new Scatter(group, clearings).sow(group))
                .flatMap(List::stream)
                .toList();
    }

    private List<Stand> sow(List<Bed> beds) {
        // Along a Z curve, any few hundred consecutive plants stand close together.
        int[] order = IntStream.range(0, columns * rows)
                .boxed()
                .sorted(Comparator.comparingLong(tile -> Long.expand(tile % columns, 0x5555555555555555L)
                        | Long.expand(tile / columns, 0xAAAAAAAAAAAAAAAAL)))
                .mapToInt(Integer::intValue)
                .toArray();
        List<Stand> stands = new ArrayList<>();
        for (Bed bed : beds) {
            Stand[] tiles = new Stand[order.length];
            sown.add(tiles);
            for (int round = 0; round < 4; round++) {
                int now = round;
                IntStream.of(order)
                        .parallel()
                        .filter(tile -> tile % columns % 2 + 2 * (tile / columns % 2) == now)
                        .forEach(tile -> tiles[tile] = sow(bed, tile % columns, tile / columns));
            }
            stands.add(Stand.join(
                    bed, IntStream.of(order).mapToObj(tile -> tiles[tile]).toList()));
        }
        return stands;
    }

    private Stand sow(Bed bed, int column, int row) {
        double x = extent.minX() + column * size;
        double z = extent.minZ() + row * size;
        Soil.Extent tile = new Soil.Extent(x, z, Math.min(x + size, extent.maxX()), Math.min(z + size, extent.maxZ()));
        List<FoliageConfig.Clearing> near = clearings.stream()
                .filter(clearing ->
                        Math.max(Math.abs(clearing.x() - x - size / 2), Math.abs(clearing.z() - z - size / 2))
                                < clearing.radius() + size)
                .toList();
        Gaps gaps = bed.prop().minGap() > 0 ? gapsAround(bed, tile, column, row) : null;
        return new Sowing(bed, near, gaps).sow(tile, Noise.mix(Noise.mix(bed.seed(), column), row));
    }

    private Gaps gapsAround(Bed bed, Soil.Extent tile, int column, int row) {
        Gaps gaps = new Gaps(
                tile.minX(), tile.minZ(), size, bed.prop().minGap(), bed.prop().density() * size * size);
        for (@Nullable Stand[] tiles : sown) {
            for (int z = Math.max(0, row - 1); z <= Math.min(rows - 1, row + 1); z++) {
                for (int x = Math.max(0, column - 1); x <= Math.min(columns - 1, column + 1); x++) {
                    Stand other = tiles[z * columns + x];
                    for (int plant = 0; other != null && plant < other.size(); plant++) {
                        gaps.add(other.x(plant), other.z(plant));
                    }
                }
            }
        }
        return gaps;
    }
}
