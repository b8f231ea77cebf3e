package dev.colonnade.physics.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.physics.shape.HeightField;
import dev.colonnade.physics.shape.Hull;
import dev.colonnade.physics.shape.Shape;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutlineTest {
    @Test
    void aBoxIsItsTwelveEdges() {
        assertThat(lengths(new Shape.Box(1, 2, 3))).containsExactly(1f, 1f, 1f, 1f, 2f, 2f, 2f, 2f, 3f, 3f, 3f, 3f);
    }

    @Test
    void roundShapesLieOnTheirSurfacesAndReachTheirEnds() {
        assertThat(ends(new Shape.Sphere(2)))
                .hasSize(2 * 3 * 24)
                .allSatisfy(end -> assertThat(end.length()).isCloseTo(2, within(1e-5f)));
        assertThat(ends(new Shape.Capsule(1, 5)))
                .allSatisfy(end -> assertThat(end.distance(0, Math.clamp(end.y, -1.5f, 1.5f), 0))
                        .isCloseTo(1, within(1e-5f)))
                .anyMatch(end -> end.y == 2.5f)
                .anyMatch(end -> end.y == -2.5f);
        assertThat(ends(new Shape.Cylinder(1, 5)))
                .hasSize(2 * (2 * 24 + 4))
                .allSatisfy(end -> assertThat(end.distance(0, Math.copySign(2.5f, end.y), 0))
                        .isCloseTo(1, within(1e-5f)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void aHullHasNoLinesAcrossItsFacesOrToPointsInside(int seed) {
        List<Vector3f> lattice = new ArrayList<>();
        for (int i = 0; i < 125; i++) {
            lattice.add(new Vector3f(i % 5, Math.floorDiv(i, 5) % 5, Math.floorDiv(i, 25))
                    .rotateX(seed)
                    .rotateY(2 * seed));
        }
        Collections.shuffle(lattice, new Random(seed));

        // An edge may come in pieces, but a line across a face would add to the total.
        assertThat(lengths(hullOf(lattice)).stream()
                        .mapToDouble(length -> length)
                        .sum())
                .isCloseTo(12 * 4, within(1e-3));
    }

    @Test
    void aFlatHullIsItsRimAndAThinOneALine() {
        assertThat(lengths(new Hull(FloatBuffer.wrap(new float[] {0, 0, 0, 1, 0, 1, 3, 0, 0, 3, 0, 2, 0, 0, 2}))))
                .containsExactly(2f, 2f, 3f, 3f);
        assertThat(lengths(new Hull(FloatBuffer.wrap(new float[] {0, 0, 0, 5, 0, 0, 2, 0, 0}))))
                .containsExactly(5f);
        assertThat(lengths(new Hull(FloatBuffer.allocate(9)))).isEmpty();
    }

    @Test
    void aHullOfManyPointsIsAClosedSurfaceWithAsManyCornersAsTheSolverKeeps() {
        Random random = new Random(7);
        List<Vector3f> ball = Stream.generate(
                        () -> new Vector3f((float) random.nextGaussian(), (float) random.nextGaussian(), (float)
                                        random.nextGaussian())
                                .normalize())
                .limit(20_000)
                .toList();

        List<Vector3f> ends = ends(hullOf(ball));

        assertThat(Set.copyOf(ends)).hasSize(256);
        // Euler's formula for triangles, of which a few pairs may be flat enough to merge.
        assertThat(ends.size() / 2).isBetween(3 * 256 - 16, 3 * 256 - 6);
    }

    @Test
    void trianglesShareTheirEdgesAndAHeightFieldHasThoseOfItsTriangles() {
        HeightField field = new HeightField(3, 3, 4, FloatBuffer.wrap(new float[] {0, 0, 0, 0, 0, 1}));

        assertThat(lengths(field.triangles())).hasSize(9).isEqualTo(lengths(field));
    }

    private static Hull hullOf(List<Vector3f> points) {
        FloatBuffer coordinates = FloatBuffer.allocate(3 * points.size());
        points.forEach(point -> coordinates.put(point.x).put(point.y).put(point.z));
        return new Hull(coordinates.flip());
    }

    private static List<Vector3f> ends(Shape shape) {
        float[] outline = Outline.of(shape);
        return IntStream.range(0, outline.length / 3)
                .mapToObj(i -> new Vector3f(outline[3 * i], outline[3 * i + 1], outline[3 * i + 2]))
                .toList();
    }

    private static List<Float> lengths(Shape shape) {
        List<Vector3f> ends = ends(shape);
        return IntStream.range(0, ends.size() / 2)
                .mapToObj(i -> ends.get(2 * i).distance(ends.get(2 * i + 1)))
                .sorted()
                .toList();
    }
}
