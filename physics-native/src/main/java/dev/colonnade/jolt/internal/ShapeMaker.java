package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.ConvexHullShapeSettings;
import com.github.stephengold.joltjni.CylinderShape;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.HeightFieldShapeConstants;
import com.github.stephengold.joltjni.HeightFieldShapeSettings;
import com.github.stephengold.joltjni.IndexedTriangle;
import com.github.stephengold.joltjni.IndexedTriangleList;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.PhysicsMaterialList;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.ShapeResult;
import com.github.stephengold.joltjni.ShapeSettings;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.StaticCompoundShapeSettings;
import com.github.stephengold.joltjni.Vec3;
import dev.colonnade.physics.shape.HeightField;
import dev.colonnade.physics.shape.Hull;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.physics.shape.TriangleMesh;
import dev.colonnade.scene.Position;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;

/** Makes Jolt's form of a shape. */
final class ShapeMaker {
    /** Jolt rounds edges by this much, which keeps its tests fast; a small shape gets less. */
    private static final float MAX_ROUNDING = 0.02f;

    private ShapeMaker() {}

    /**
     * The caller closes the result.
     *
     * @throws IllegalArgumentException if the shape has no extent
     */
    static ShapeRefC make(Shape shape) {
        return switch (shape) {
            case Shape.Box(float width, float height, float depth) ->
                new BoxShape(
                                new Vec3(width / 2, height / 2, depth / 2),
                                rounding(Math.min(width, Math.min(height, depth))))
                        .toRefC();
            case Shape.Sphere(float radius) -> new SphereShape(radius).toRefC();
            case Shape.Capsule(float radius, float height) ->
                height / 2 > radius
                        ? new CapsuleShape(height / 2 - radius, radius).toRefC()
                        : make(new Shape.Sphere(radius));
            case Shape.Cylinder(float radius, float height) ->
                new CylinderShape(height / 2, radius, rounding(Math.min(2 * radius, height))).toRefC();
            case Shape.Compound(List<Part> parts) -> compound(parts);
            case Hull hull -> hull(hull.points());
            case TriangleMesh mesh -> mesh(mesh.positions(), mesh.indices());
            case HeightField field -> field(field);
        };
    }

    private static float rounding(float leastSize) {
        return Math.min(MAX_ROUNDING, leastSize / 10);
    }

    private static ShapeRefC compound(List<Part> parts) {
        try (Owned owned = new Owned()) {
            var settings = owned.hold(new StaticCompoundShapeSettings());
            for (Part part : parts) {
                Position at = part.position();
                settings.addShape(
                        new Vec3(at.x(), at.y(), at.z()), Vectors.quat(part.rotation()), owned.add(make(part.shape())));
            }
            return create(settings);
        }
    }

    private static ShapeRefC hull(FloatBuffer points) {
        try (Owned owned = new Owned()) {
            FloatBuffer direct = Jolt.newDirectFloatBuffer(points.remaining()).put(points);
            return create(owned.hold(new ConvexHullShapeSettings(direct.capacity() / 3, direct, MAX_ROUNDING)));
        }
    }

    private static ShapeRefC mesh(FloatBuffer positions, IntBuffer indices) {
        Float3[] vertices = new Float3[positions.remaining() / 3];
        Arrays.setAll(vertices, _ -> new Float3(positions.get(), positions.get(), positions.get()));
        try (Owned owned = new Owned()) {
            IndexedTriangleList triangles = owned.add(new IndexedTriangleList());
            triangles.resize(indices.remaining() / 3);
            for (int i = 0; indices.hasRemaining(); i++) {
                try (var triangle = new IndexedTriangle(indices.get(), indices.get(), indices.get())) {
                    triangles.set(i, triangle);
                }
            }
            return create(owned.hold(new MeshShapeSettings(vertices, triangles)));
        }
    }

    /** Jolt's are square and at least 4 samples wide, so the rest is filled with holes. */
    private static ShapeRefC field(HeightField field) {
        int side = Math.max(4, Math.max(field.columns(), field.rows()));
        float[] samples = new float[side * side];
        Arrays.fill(samples, HeightFieldShapeConstants.cNoCollisionValue);
        FloatBuffer heights = field.heights();
        for (int row = 0; row < field.rows(); row++) {
            heights.get(samples, row * side, field.columns());
        }
        try (Owned owned = new Owned()) {
            var spacing = new Vec3(field.spacingX(), 1, field.spacingZ());
            FloatBuffer direct = Jolt.newDirectFloatBuffer(samples.length).put(samples);
            var materials = owned.add(new PhysicsMaterialList());
            return create(owned.hold(new HeightFieldShapeSettings(direct, new Vec3(), spacing, side, null, materials)));
        }
    }

    private static ShapeRefC create(ShapeSettings settings) {
        try (ShapeResult result = settings.create()) {
            if (result.hasError()) {
                throw new IllegalArgumentException(
                        "its shape is too thin or too intricate. Jolt says: " + result.getError());
            }
            return result.get();
        }
    }
}
