package dev.colonnade.world.internal.terrain.draw;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.world.internal.terrain.Grid;
import dev.colonnade.world.internal.terrain.Horizon;
import dev.colonnade.world.internal.terrain.Land;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * The triangles of the {@link Horizon}, measured from the terrain's first sample. Each side is rows that grow longer and sparser
 * outwards. The first row has the terrain's own edge vertices, and the shader moves them as it does those, so the seam is exact.
 * A vertex's red is its snow, and its alpha is 1 in that row alone. Its texture coordinates are the sample whose colours it takes.
 */
final class HorizonMesh {
    /** The distance between vertices, as a share of that from the terrain. */
    private static final float COARSENESS = 0.05f;

    private static final int MAX_SECOND_ROW = 160;

    private record Point(Horizon.Side side, double along, double out, double spacing) {}

    private final Grid grid;
    private final Horizon horizon;
    private final List<Point> points = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    private HorizonMesh(Land land, Horizon horizon) {

        this.horizon = horizon;
        grid = land.grid();
    }

    static Geometry build(Land land, Horizon horizon, float distance) {
        HorizonMesh mesh = new HorizonMesh(land, horizon);
        for (Horizon.Side side : Horizon.Side.values()) {
            mesh.addSide(side, horizon.isSea(side) ? Math.min(distance, Horizon.FIRST_RING) : distance);
        }
        return mesh.geometry();
    }

    private void addSide(Horizon.Side side, float distance) {
        int cells = (side.outX == 0 ? grid.columns() : grid.rows()) - 1;
        double finest = grid.cellSize() * Math.max(2, Math.max(grid.columns(), grid.rows()) / (double) MAX_SECOND_ROW);
        int inner = addRow(side, cells, 0, grid.cellSize());
        for (double out = 0; out < distance; ) {
            double spacing = Math.max(finest, COARSENESS * out);
            out += spacing;
            int outer = addRow(side, (int) Math.ceil((cells * grid.cellSize() + 2 * out) / spacing), out, spacing);
            stitch(inner, outer, points.size());
            inner = outer;
        }
    }

    private int addRow(Horizon.Side side, int steps, double out, double spacing) {
        int first = points.size();
        for (int step = 0; step <= steps; step++) {
            points.add(new Point(side, 2.0 * step / steps - 1, out, spacing));
        }
        return first;
    }

    /** Joins two rows that follow each other, always taking the next vertex from the one that lags. */
    private void stitch(int inner, int outer, int end) {
        int near = inner;
        int far = outer;
        while (near < outer - 1 || far < end - 1) {
            boolean takesNear =
                    far == end - 1 || (near < outer - 1 && points.get(near + 1).along < points.get(far + 1).along);
            indices.add(far).add(near).add(takesNear ? ++near : ++far);
        }
    }

    private Geometry geometry() {
        float[] positions = new float[3 * points.size()];
        float[] normals = new float[3 * points.size()];
        float[] sources = new float[2 * points.size()];
        float[] colors = new float[4 * points.size()];
        double halfWidth = (grid.columns() - 1.0) * grid.cellSize() / 2;
        double halfDepth = (grid.rows() - 1.0) * grid.cellSize() / 2;
        IntStream.range(0, points.size()).parallel().forEach(i -> {
            Point point = points.get(i);
            Horizon.Side side = point.side;
            double x = grid.minX() + halfWidth + (halfWidth + point.out) * (side.outX - side.outZ * point.along);
            double z = grid.minZ() + halfDepth + (halfDepth + point.out) * (side.outZ + side.outX * point.along);
            float y = horizon.height(x, z);
            FloatBuffer.wrap(positions, 3 * i, 3)
                    .put((float) (x - grid.minX()))
                    .put(y)
                    .put((float) (z - grid.minZ()));
            double step = point.spacing / 2;
            Vector3f normal = new Vector3f(
                            horizon.height(x - step, z) - horizon.height(x + step, z),
                            (float) point.spacing,
                            horizon.height(x, z - step) - horizon.height(x, z + step))
                    .normalize();
            FloatBuffer.wrap(normals, 3 * i, 3).put(normal.x).put(normal.y).put(normal.z);
            sources[2 * i] = (float) grid.column(horizon.sourceX(x, z));
            sources[2 * i + 1] = (float) grid.row(horizon.sourceZ(x, z));
            colors[4 * i] = horizon.snow(x, z, y);
            colors[4 * i + 3] = point.out == 0 ? 1 : 0;
        });
        return new Geometry(positions, normals, sources, indices.build().toArray())
                .with(Geometry.Attribute.COLOR, colors);
    }
}
