package dev.colonnade.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** Collects the vertices and triangles of a primitive. */
final class ShapeBuilder {
    /** A vertex, whose vectors must not change afterwards. */
    record Vertex(Vector3fc position, Vector3fc normal, float u, float v) {}

    /** A surface whose columns run rightwards and whose rows run downwards, as seen from its front. */
    interface Surface {
        Vertex at(int column, int row);
    }

    private final List<Vertex> vertices = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    /** The sine of {@code step / steps} of a turn, exactly the same at both ends so that seams close. */
    static float sin(int step, int steps) {
        return 2 * step % steps == 0 ? 0 : (float) StrictMath.sin(2 * Math.PI * (step % steps) / steps);
    }

    static float cos(int step, int steps) {
        return sin(4 * step + steps, 4 * steps);
    }

    int vertex(Vertex vertex) {
        vertices.add(vertex);
        return vertices.size() - 1;
    }

    /** Adds a counter-clockwise triangle, unless two corners meet, as they do at a pole. */
    void triangle(int a, int b, int c) {
        if (apart(a, b) && apart(b, c) && apart(c, a)) {
            indices.add(a).add(b).add(c);
        }
    }

    /** Adds {@code columns} by {@code rows} cells, and so one more vertex than that each way. */
    ShapeBuilder grid(int columns, int rows, Surface surface) {
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                int corner = vertex(surface.at(column, row));
                int above = corner - columns - 1;
                if (row > 0 && column > 0) {
                    triangle(above - 1, corner - 1, corner);
                    triangle(above - 1, corner, above);
                }
            }
        }
        return this;
    }

    Geometry build() {
        float[] positions = new float[3 * vertices.size()];
        float[] normals = new float[3 * vertices.size()];
        float[] texCoords = new float[2 * vertices.size()];
        for (int i = 0; i < vertices.size(); i++) {
            Vertex vertex = vertices.get(i);
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * i + axis] = vertex.position().get(axis);
                normals[3 * i + axis] = vertex.normal().get(axis);
            }
            texCoords[2 * i] = vertex.u();
            texCoords[2 * i + 1] = vertex.v();
        }
        return new Geometry(positions, normals, texCoords, indices.build().toArray());
    }

    private boolean apart(int a, int b) {
        return !vertices.get(a).position().equals(vertices.get(b).position(), 0);
    }
}
