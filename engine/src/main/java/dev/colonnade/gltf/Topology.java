package dev.colonnade.gltf;

import java.util.Arrays;

/** The ways a primitive joins its vertices, in the order of their codes in the file. */
enum Topology {
    POINTS,
    LINES,
    LINE_LOOP,
    LINE_STRIP,
    TRIANGLES,
    TRIANGLE_STRIP,
    TRIANGLE_FAN;

    int triangleCount(int indexCount) {
        return switch (this) {
            case POINTS, LINES, LINE_LOOP, LINE_STRIP -> 0;
            case TRIANGLES -> indexCount / 3;
            case TRIANGLE_STRIP, TRIANGLE_FAN -> Math.max(0, indexCount - 2);
        };
    }

    /** Three indices for each triangle, all wound as the first. */
    int[] triangles(int[] indices) {
        int[] corners = new int[3 * triangleCount(indices.length)];
        Arrays.setAll(corners, corner -> indices[position(corner / 3, corner % 3)]);
        return corners;
    }

    private int position(int triangle, int corner) {
        return switch (this) {
            case TRIANGLE_STRIP -> triangle + (corner > 0 && triangle % 2 == 1 ? 3 - corner : corner);
            case TRIANGLE_FAN -> corner == 0 ? 0 : triangle + corner;
            default -> 3 * triangle + corner;
        };
    }
}
