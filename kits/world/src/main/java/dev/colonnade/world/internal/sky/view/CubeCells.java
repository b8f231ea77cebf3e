package dev.colonnade.world.internal.sky.view;

import org.joml.Vector3fc;

/**
 * The sky as the cells of a cube's faces, side by side in one texture, so that a shader finds what lies in a direction with one
 * read. {@code cellAlong} in {@code stars.glsl} has the same layout: the faces are +X, -X, +Y, -Y, +Z and -Z, and a face's own
 * axes are the two that follow its normal's.
 */
final class CubeCells {
    static final int SIDE = 128;
    static final int WIDTH = 6 * SIDE;
    static final int COUNT = WIDTH * SIDE;

    /** Is told of a cell, and where a point lies from that cell's corner, in cells. */
    @FunctionalInterface
    interface Visitor {
        void visit(int cell, float x, float y);
    }

    private CubeCells() {}

    /** Visits the cells that a small disc around a unit vector may touch, on whichever faces they are. */
    static void around(Vector3fc place, float radians, Visitor visitor) {
        for (int axis = 0; axis < 3; axis++) {
            float depth = Math.abs(place.get(axis));
            if (depth < 0.5f) {
                continue;
            }
            int face = 2 * axis + (place.get(axis) < 0 ? 1 : 0);
            float u = place.get((axis + 1) % 3) / depth;
            float v = place.get((axis + 2) % 3) / depth;
            float x = (u + 1) * SIDE / 2;
            float y = (v + 1) * SIDE / 2;
            float reachX = radians * (float) Math.sqrt(1 + u * u) / depth * SIDE / 2;
            float reachY = radians * (float) Math.sqrt(1 + v * v) / depth * SIDE / 2;
            for (int row = Math.max(0, (int) (y - reachY)); row < Math.min(SIDE, y + reachY); row++) {
                for (int column = Math.max(0, (int) (x - reachX)); column < Math.min(SIDE, x + reachX); column++) {
                    visitor.visit(row * WIDTH + face * SIDE + column, x - column, y - row);
                }
            }
        }
    }
}
