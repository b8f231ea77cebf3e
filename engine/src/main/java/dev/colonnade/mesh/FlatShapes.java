package dev.colonnade.mesh;

import dev.colonnade.mesh.ShapeBuilder.Vertex;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The primitives made of flat faces. A face is given by the way it looks and the way its texture's top lies. */
final class FlatShapes {
    private static final Vector3fc LEFT = new Vector3f(-1, 0, 0);
    private static final Vector3fc RIGHT = new Vector3f(1, 0, 0);
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final Vector3fc AWAY = new Vector3f(0, 0, -1);
    private static final Vector3fc TOWARDS = new Vector3f(0, 0, 1);

    private FlatShapes() {}

    static Geometry box(float width, float height, float depth) {
        Vector3f size = new Vector3f(width, height, depth);
        ShapeBuilder shape = new ShapeBuilder();
        for (Vector3fc side : List.of(LEFT, RIGHT, AWAY, TOWARDS)) {
            addFace(shape, side, UP, size);
        }
        addFace(shape, UP, AWAY, size);
        addFace(shape, DOWN, TOWARDS, size);
        return shape.build();
    }

    static Geometry ground(float width, float depth) {
        ShapeBuilder shape = new ShapeBuilder();
        addFace(shape, UP, AWAY, new Vector3f(width, 0, depth));
        return shape.build();
    }

    static Geometry plane(float width, float height) {
        ShapeBuilder shape = new ShapeBuilder();
        addFace(shape, TOWARDS, UP, new Vector3f(width, height, 0));
        return shape.build();
    }

    static Geometry disc(float radius, int segments) {
        ShapeBuilder shape = new ShapeBuilder();
        addDisc(shape, TOWARDS, UP, 0, radius, segments);
        return shape.build();
    }

    /** Closes the ends of an upright cylinder or cone that are no points. */
    static void addCaps(ShapeBuilder shape, float bottomRadius, float topRadius, float height, int segments) {
        if (topRadius > 0) {
            addDisc(shape, UP, AWAY, height / 2, topRadius, segments);
        }
        if (bottomRadius > 0) {
            addDisc(shape, DOWN, AWAY, height / 2, bottomRadius, segments);
        }
    }

    private static void addFace(ShapeBuilder shape, Vector3fc normal, Vector3fc top, Vector3fc size) {
        Vector3f right = top.cross(normal, new Vector3f());
        shape.grid(1, 1, (u, v) -> {
            Vector3f corner =
                    new Vector3f(normal).mul(0.5f).fma(u - 0.5f, right).fma(0.5f - v, top);
            return new Vertex(corner.mul(size), normal, u, v);
        });
    }

    private static void addDisc(
            ShapeBuilder shape, Vector3fc normal, Vector3fc top, float offset, float radius, int segments) {
        Vector3f right = top.cross(normal, new Vector3f());
        shape.grid(segments, 1, (step, rim) -> {
            float x = -rim * ShapeBuilder.sin(step, segments);
            float y = rim * ShapeBuilder.cos(step, segments);
            Vector3f position =
                    new Vector3f(normal).mul(offset).fma(radius * x, right).fma(radius * y, top);
            return new Vertex(position, normal, (1 + x) / 2, (1 - y) / 2);
        });
    }
}
