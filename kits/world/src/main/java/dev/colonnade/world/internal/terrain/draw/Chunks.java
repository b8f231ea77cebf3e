package dev.colonnade.world.internal.terrain.draw;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.PlacedBatch;
import dev.colonnade.scene.Scene;
import dev.colonnade.world.internal.terrain.Grid;
import dev.colonnade.world.internal.terrain.Land;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * The terrain as instances of one flat grid, which the vertex shader lifts. With distance, each vertex slides onto a neighbour
 * that the next coarser grid also has. Where it is depends on the vertex and the eye alone, and a chunk changes to a coarser grid
 * only once all its other vertices have arrived, so chunks meet without cracks and nothing pops.
 */
final class Chunks {
    static final int CELLS = 32;

    /** The grids that are coarser than the finest, each by half. */
    static final int LEVELS = 4;

    /** In cells from the eye, where the finest grid's own vertices have arrived. Each later grid's do at twice the distance. */
    static final float FIRST_MERGE = 64;

    private final Grid grid;
    private final List<Vector3f> corners = new ArrayList<>();

    /** The most by which any chunk's ground is above or below its middle. */
    private float relief;

    Chunks(Land land) {
        grid = land.grid();
        for (int row = 0; row < grid.rows() - 1; row += CELLS) {
            for (int column = 0; column < grid.columns() - 1; column += CELLS) {
                measure(land, column, row);
            }
        }
    }

    float relief() {
        return relief;
    }

    PlacedBatch place(Scene scene, Material material) {
        PlacedBatch batch = scene.placeMany(mesh(material), corners.size());
        Matrix4f matrix = new Matrix4f();
        for (int i = 0; i < corners.size(); i++) {
            batch.set(i, matrix.translation(corners.get(i)));
        }
        return batch;
    }

    Mesh mesh(Material material) {
        float side = CELLS * grid.cellSize();
        float radius = 1.01f * (float) Math.sqrt(side * side / 2 + relief * relief);
        Mesh mesh = Mesh.of(flatGrid(CELLS), material);
        for (int level = 0; level < LEVELS; level++) {
            mesh = mesh.beyond(
                    FIRST_MERGE * grid.cellSize() * (1 << level) + radius,
                    Mesh.of(flatGrid(CELLS >> (level + 1)), material));
        }
        return mesh;
    }

    private void measure(Land land, int column, int row) {
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (int down = 0; down <= CELLS; down++) {
            for (int across = 0; across <= CELLS; across++) {
                float height = land.sample(column + across, row + down);
                low = Math.min(low, height);
                high = Math.max(high, height);
            }
        }
        relief = Math.max(relief, (high - low) / 2);
        corners.add(new Vector3f((float) grid.x(column), (low + high) / 2, (float) grid.z(row)));
    }

    /** Split along the diagonal that the queries and physics have. */
    private Geometry flatGrid(int cells) {
        int side = cells + 1;
        float spacing = grid.cellSize() * CELLS / cells;
        float[] positions = new float[3 * side * side];
        float[] normals = new float[positions.length];
        IntStream.Builder indices = IntStream.builder();
        for (int row = 0, at = 0; row < side; row++) {
            for (int column = 0; column < side; column++, at++) {
                positions[3 * at] = column * spacing;
                positions[3 * at + 2] = row * spacing;
                normals[3 * at + 1] = 1;
                if (column < cells && row < cells) {
                    indices.add(at).add(at + side).add(at + side + 1);
                    indices.add(at).add(at + side + 1).add(at + 1);
                }
            }
        }
        return new Geometry(
                positions, normals, new float[2 * side * side], indices.build().toArray());
    }
}
