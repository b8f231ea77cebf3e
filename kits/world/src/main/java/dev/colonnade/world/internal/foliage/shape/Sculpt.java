package dev.colonnade.world.internal.foliage.shape;

import dev.colonnade.mesh.Geometry;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Gathers one plant's triangles. A vertex's alpha tells leaf (1) from wood, stone and petal (0). */
final class Sculpt {
    private final List<Corner> corners = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();
    private final SplittableRandom random;

    private record Corner(Vec place, Vec normal, float u, float v, Vec color, float leaf) {}

    Sculpt(long seed) {
        random = new SplittableRandom(seed);
    }

    double between(double from, double to) {
        return from + (to - from) * random.nextDouble();
    }

    /** A point in the cube from -1 to 1. */
    Vec jitter() {
        return Vec.of(between(-1, 1), between(-1, 1), between(-1, 1));
    }

    int wood(Vec place, Vec normal, Vec color) {
        return add(place, normal, LeafSheet.Cell.SOLID, 0.5, 0.5, color, 0);
    }

    int blade(Vec place, Vec normal, Vec color) {
        return leaf(place, normal, LeafSheet.Cell.SOLID, 0.5, 0.5, color);
    }

    /** {@code across} and {@code along} are from 0 to 1 within the cell. */
    int leaf(Vec place, Vec normal, LeafSheet.Cell cell, double across, double along, Vec color) {
        return add(place, normal, cell, across, along, color, 1);
    }

    void triangle(int a, int b, int c) {
        indices.add(a).add(b).add(c);
    }

    /** Joins the last vertices, which are rows of {@code columns} each. */
    void grid(int rows, int columns) {
        int first = corners.size() - rows * columns;
        for (int row = 0; row < rows - 1; row++) {
            for (int column = 0; column < columns - 1; column++) {
                int at = first + row * columns + column;
                triangle(at, at + columns, at + 1);
                triangle(at + 1, at + columns, at + columns + 1);
            }
        }
    }

    /** A tube along a path, whose radius and colour change evenly. */
    void limb(List<Vec> path, double firstRadius, double lastRadius, int sides, Vec firstColor, Vec lastColor) {
        Vec side = Vec.of(1, 0, 0.3);
        for (int i = 0; i < path.size(); i++) {
            double share = i / (path.size() - 1.0);
            Vec along = path.get(Math.min(i + 1, path.size() - 1))
                    .minus(path.get(Math.max(i - 1, 0)))
                    .unit();
            side = side.plus(along, -side.dot(along)).unit();
            // What stands in the ground spreads at its foot.
            double radius = (firstRadius + (lastRadius - firstRadius) * share)
                    * (path.get(i).y() < 0 ? 1.6 : 1);
            for (int j = 0; j <= sides; j++) {
                Vec turn = Vec.around((double) j / sides);
                Vec out = side.times(turn.x()).plus(side.cross(along), turn.z());
                Vec color = firstColor.towards(lastColor, share).times(j % sides % 2 == 0 ? 1 : 0.8);
                wood(path.get(i).plus(out, radius), out, color);
            }
        }
        grid(path.size(), sides + 1);
    }

    Geometry geometry() {
        int count = corners.size();
        FloatBuffer places = FloatBuffer.allocate(3 * count);
        FloatBuffer normals = FloatBuffer.allocate(3 * count);
        FloatBuffer uvs = FloatBuffer.allocate(2 * count);
        FloatBuffer colors = FloatBuffer.allocate(4 * count);
        for (Corner corner : corners) {
            put(places, corner.place);
            put(normals, corner.normal);
            uvs.put(corner.u).put(corner.v);
            put(colors, corner.color).put(corner.leaf);
        }
        return new Geometry(
                        places.array(),
                        normals.array(),
                        uvs.array(),
                        indices.build().toArray())
                .with(Geometry.Attribute.COLOR, colors.array());
    }

    private int add(Vec place, Vec normal, LeafSheet.Cell cell, double across, double along, Vec color, float leaf) {
        corners.add(new Corner(place, normal.unit(), cell.u(across), cell.v(along), color, leaf));
        return corners.size() - 1;
    }

    private static FloatBuffer put(FloatBuffer into, Vec values) {
        return into.put(values.x()).put(values.y()).put(values.z());
    }
}
