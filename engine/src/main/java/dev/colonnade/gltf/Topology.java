package dev.colonnade.gltf;

import dev.colonnade.mesh.Geometry;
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

    /** The kind of list that it is made into. */
    Geometry.Topology listed() {
        return switch (this) {
            case POINTS -> Geometry.Topology.POINTS;
            case LINES, LINE_LOOP, LINE_STRIP -> Geometry.Topology.LINES;
            case TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN -> Geometry.Topology.TRIANGLES;
        };
    }

    /** The length of that list. */
    long cornerCount(int indexCount) {
        return switch (this) {
            case POINTS, TRIANGLES -> indexCount;
            case LINES -> indexCount - indexCount % 2;
            case LINE_LOOP -> indexCount < 2 ? 0 : 2L * indexCount;
            case LINE_STRIP -> 2L * Math.max(0, indexCount - 1);
            case TRIANGLE_STRIP, TRIANGLE_FAN -> 3L * Math.max(0, indexCount - 2);
        };
    }

    /** The indices of each point, line or triangle. Triangles are all wound as the first. */
    int[] corners(int[] indices) {
        int[] corners = new int[Math.toIntExact(cornerCount(indices.length))];
        Arrays.setAll(corners, at -> indices[position(at) % indices.length]);
        return corners;
    }

    private int position(int at) {
        int triangle = at / 3;
        int corner = at % 3;
        return switch (this) {
            case POINTS, LINES, TRIANGLES -> at;
            case LINE_LOOP, LINE_STRIP -> (at + 1) / 2;
            case TRIANGLE_STRIP -> triangle + (corner > 0 && triangle % 2 == 1 ? 3 - corner : corner);
            case TRIANGLE_FAN -> corner == 0 ? 0 : triangle + corner;
        };
    }
}
