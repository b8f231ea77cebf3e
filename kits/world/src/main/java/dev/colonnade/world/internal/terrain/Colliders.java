package dev.colonnade.world.internal.terrain;

import dev.colonnade.physics.Physics;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.shape.HeightField;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.world.terrain.Plot;
import java.nio.FloatBuffer;
import java.util.stream.IntStream;

/** Gives physics the ground and the boundary's walls. */
final class Colliders {
    /** Thicker than the fastest body moves in a step of 1/60 s. */
    private static final float WALL_THICKNESS = 20;

    /** How far the walls reach above and below any ground. */
    private static final float WALL_REACH = 1000;

    private Colliders() {}

    static void place(Land land, Physics physics) {
        Grid grid = land.grid();
        HeightField field = new HeightField(grid.columns(), grid.cellSize(), grid.cellSize(), land.heights());
        place(physics, "terrain", field, grid.minX(), 0, grid.minZ());
        Plot.Rectangle inside = land.boundary().orElse(null);
        if (inside == null) {
            return;
        }
        FloatBuffer heights = land.heights();
        var range =
                IntStream.range(0, heights.limit()).mapToDouble(heights::get).summaryStatistics();
        float height = (float) (range.getMax() - range.getMin()) + 2 * WALL_REACH;
        for (Horizon.Side side : Horizon.Side.values()) {
            Shape wall = new Shape.Box(
                    side.outX == 0 ? inside.width() + 2 * WALL_THICKNESS : WALL_THICKNESS,
                    height,
                    side.outZ == 0 ? inside.depth() + 2 * WALL_THICKNESS : WALL_THICKNESS);
            place(
                    physics,
                    "boundary",
                    wall,
                    (inside.minX() + inside.maxX() + side.outX * (inside.width() + WALL_THICKNESS)) / 2,
                    (float) (range.getMin() + range.getMax()) / 2,
                    (inside.minZ() + inside.maxZ() + side.outZ * (inside.depth() + WALL_THICKNESS)) / 2);
        }
    }

    private static void place(Physics physics, String name, Shape shape, float x, float y, float z) {
        physics.place(StaticCollider.of(new Part(name, shape, new Position(x, y, z), Rotation.DEFAULTS)));
    }
}
