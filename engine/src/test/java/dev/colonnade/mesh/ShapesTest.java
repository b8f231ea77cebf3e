package dev.colonnade.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ShapesTest {
    private static final double BALL = 4 * Math.PI / 3;

    /** Each solid with its true volume and half its extent. */
    static Stream<Arguments> solids() {
        return Stream.of(
                arguments("box", Shapes.box(1, 2, 3), 6, new Vector3f(0.5f, 1, 1.5f)),
                arguments("sphere", Shapes.sphere(2), 8 * BALL, new Vector3f(2)),
                arguments("capsule", Shapes.capsule(1, 5), BALL + 3 * Math.PI, new Vector3f(1, 2.5f, 1)),
                arguments("round capsule", Shapes.capsule(1, 2), BALL, new Vector3f(1)),
                arguments("cylinder", Shapes.cylinder(2, 3), 12 * Math.PI, new Vector3f(2, 1.5f, 2)),
                arguments("odd cylinder", Shapes.cylinder(1, 1, 63), Math.PI, new Vector3f(1, 0.5f, 1)),
                arguments("cone", Shapes.cone(2, 0, 3), 4 * Math.PI, new Vector3f(2, 1.5f, 2)),
                arguments("bucket", Shapes.cone(1, 2, 3), 7 * Math.PI, new Vector3f(2, 1.5f, 2)),
                arguments("torus", Shapes.torus(2, 0.5f), Math.PI * Math.PI, new Vector3f(2.5f, 0.5f, 2.5f)),
                arguments("icoSphere", Shapes.icoSphere(2, 8), 8 * BALL, new Vector3f(2)));
    }

    static Stream<Arguments> closedShapes() {
        return Stream.concat(
                solids(),
                Stream.of(
                        arguments("torusKnot", Shapes.torusKnot(2, 0.3f)),
                        arguments("coarse sphere", Shapes.sphere(1, 3)),
                        arguments("icosahedron", Shapes.icoSphere(1, 1))));
    }

    static Stream<Arguments> sheets() {
        return Stream.of(
                arguments("ground", Shapes.ground(2, 3), 6, new Vector3f(0, 1, 0)),
                arguments("plane", Shapes.plane(2, 4), 8, new Vector3f(0, 0, 1)),
                arguments("disc", Shapes.disc(2), 4 * Math.PI, new Vector3f(0, 0, 1)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("solids")
    void solidsAreCentredAndHaveTheirVolume(String name, Geometry shape, double volume, Vector3f half) {
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        for (int corner = 0; corner < 3 * shape.triangleCount(); corner++) {
            min.min(position(shape, corner));
            max.max(position(shape, corner));
        }
        assertThat(max.distance(half)).isLessThan(0.02f);
        assertThat(min.negate().distance(half)).isLessThan(0.02f);
        assertThat(volume(shape)).isCloseTo(volume, withinPercentage(2));
    }

    @Test
    void aConeNeedsOneEndThatIsNoPoint() {
        assertThatThrownBy(() -> Shapes.cone(0, 0, 1)).hasMessageContaining("larger radius must be positive");
        assertThatThrownBy(() -> Shapes.cone(1, -1, 1)).hasMessageContaining("radii cannot be 1.0 and -1.0");
    }

    @Test
    void aKnotHasTheVolumeOfItsTube() {
        double length = IntStream.range(0, 1000)
                .mapToDouble(i -> Math.hypot(2 * (2 + Math.cos(2 * Math.PI * i / 1000)), 3) * 2 * Math.PI / 1000)
                .sum();
        assertThat(volume(Shapes.torusKnot(2, 0.3f))).isCloseTo(length * Math.PI * 0.09, withinPercentage(4));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("closedShapes")
    void everyEdgeOfASolidIsCrossedOnceEachWay(String name, Geometry shape) {
        List<Vector3f> welded = new ArrayList<>();
        int[] points = IntStream.range(0, 3 * shape.triangleCount())
                .map(corner -> weld(welded, position(shape, corner)))
                .toArray();
        Set<List<Integer>> edges = new HashSet<>();
        for (int corner = 0; corner < points.length; corner++) {
            assertThat(edges.add(List.of(points[corner], points[corner % 3 == 2 ? corner - 2 : corner + 1])))
                    .isTrue();
        }
        assertThat(edges).allMatch(edge -> edges.contains(edge.reversed()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"closedShapes", "sheets"})
    void normalsAgreeWithTheWindingAndTexturesAreNotMirrored(String name, Geometry shape) {
        for (int first = 0; first < 3 * shape.triangleCount(); first += 3) {
            for (int corner = first; corner < first + 3; corner++) {
                Vector3f normal = new Vector3f().set(read(shape, shape.normals(), corner, 3));
                assertThat(normal.length()).isCloseTo(1, within(1e-5f));
                assertThat(normal.dot(area(shape, first).normalize())).isGreaterThan(0.4f);
            }
            Vector2f origin = uv(shape, first);
            Vector2f a = uv(shape, first + 1).sub(origin);
            Vector2f b = uv(shape, first + 2).sub(origin);
            // With v running down, an unmirrored front face is clockwise in texture space.
            assertThat(a.x * b.y - a.y * b.x).isNegative();
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("sheets")
    void sheetsFaceTheirWayWithTheirArea(String name, Geometry shape, double area, Vector3f facing) {
        double sum = IntStream.range(0, shape.triangleCount())
                .mapToDouble(i -> area(shape, 3 * i).dot(facing))
                .sum();
        assertThat(sum).isCloseTo(area, withinPercentage(1));
    }

    @Test
    void aTexturesTopLeftLiesAtAPlanesTopLeft() {
        Geometry plane = Shapes.plane(2, 2);
        for (int corner = 0; corner < 6; corner++) {
            Vector3f at = position(plane, corner);
            assertThat(uv(plane, corner)).isEqualTo(new Vector2f((1 + at.x) / 2, (1 - at.y) / 2));
        }
    }

    @Test
    void badSizesAreRefusedByName() {
        assertThatThrownBy(() -> Shapes.box(1, 0, 1)).hasMessageContaining("height must be positive");
        assertThatThrownBy(() -> Shapes.sphere(Float.NaN)).hasMessageContaining("radius must be positive");
        assertThatThrownBy(() -> Shapes.ground(Float.POSITIVE_INFINITY, 1)).hasMessageContaining("width");
        assertThatThrownBy(() -> Shapes.disc(1, 2)).hasMessageContaining("segments must be from 3 to 1024");
        assertThatThrownBy(() -> Shapes.capsule(1, 1)).hasMessageContaining("at least 2.0");
        assertThatThrownBy(() -> Shapes.torus(1, 1)).hasMessageContaining("less than its radius");
        assertThatThrownBy(() -> Shapes.torusKnot(1, 0.1f, 2, 4)).hasMessageContaining("no common factor");
        assertThatThrownBy(() -> Shapes.icoSphere(1, 1000)).hasMessageContaining("subdivisions");
    }

    private static int weld(List<Vector3f> points, Vector3f point) {
        for (int i = 0; i < points.size(); i++) {
            if (points.get(i).distance(point) < 1e-5f) {
                return i;
            }
        }
        points.add(point);
        return points.size() - 1;
    }

    private static double volume(Geometry shape) {
        return IntStream.range(0, shape.triangleCount())
                .mapToDouble(i -> area(shape, 3 * i).dot(position(shape, 3 * i)) / 3)
                .sum();
    }

    private static Vector3f area(Geometry shape, int first) {
        Vector3f origin = position(shape, first);
        return position(shape, first + 1)
                .sub(origin)
                .cross(position(shape, first + 2).sub(origin))
                .div(2);
    }

    private static Vector3f position(Geometry shape, int corner) {
        return new Vector3f(read(shape, shape.positions(), corner, 3));
    }

    private static Vector2f uv(Geometry shape, int corner) {
        return new Vector2f(read(shape, shape.texCoords(), corner, 2));
    }

    private static float[] read(Geometry shape, FloatBuffer attribute, int corner, int width) {
        float[] values = new float[width];
        attribute.get(width * shape.indices().get(corner), values);
        return values;
    }
}
