package dev.colonnade.physics.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ShapeTest {
    private static final Shape.Box BOX = new Shape.Box(1, 2, 3);
    private static final TriangleMesh TRIANGLE = new TriangleMesh(floats(0, 0, 0, 0, 0, 1, 1, 0, 0), ints(0, 1, 2));
    private static final HeightField FIELD = new HeightField(2, 1, 3, floats(0, 1, 2, 3));

    @Test
    void sizesScaleAlongTheirAxesAndWhatIsRoundStaysSo() {
        assertThat(BOX.scaled(-2, 3, 4)).isEqualTo(new Shape.Box(2, 6, 12));
        assertThat(new Shape.Sphere(1).scaled(2, -5, 3)).isEqualTo(new Shape.Sphere(5));
        assertThat(new Shape.Capsule(1, 4).scaled(2, 5, 3)).isEqualTo(new Shape.Capsule(3, 20));
        assertThat(new Shape.Cylinder(1, 4).scaled(3, 5, 2)).isEqualTo(new Shape.Cylinder(3, 20));
        assertThat(FIELD.scaled(2, 10, 3)).isEqualTo(new HeightField(2, 2, 9, floats(0, 10, 20, 30)));
    }

    @Test
    void aShapeThatIsScaledDownKeepsTheLeastSize() {
        assertThat(BOX.scaled(1e-9f, 1, 1)).isEqualTo(new Shape.Box(Shape.MIN_SIZE, 2, 3));
    }

    @Test
    void oneMirrorReversesTheCornersOfATriangleAndTwoDoNot() {
        assertThat(((TriangleMesh) TRIANGLE.scaled(-1, 1, 1)).indices()).isEqualTo(ints(0, 2, 1));
        assertThat(((TriangleMesh) TRIANGLE.scaled(-1, 1, -1)).indices()).isEqualTo(ints(0, 1, 2));
        assertThat(FIELD.scaled(-1, 1, 1)).isEqualTo(FIELD.triangles().scaled(-1, 1, 1));
    }

    @Test
    void aHeightFieldIsTwoTrianglesACellThatFaceUp() {
        assertThat(FIELD.triangles())
                .isEqualTo(new TriangleMesh(floats(0, 0, 0, 1, 1, 0, 0, 2, 3, 1, 3, 3), ints(0, 2, 3, 0, 3, 1)));
    }

    @Test
    void surfacesBecomeHullsAlsoInsideACompound() {
        Shape both = new Shape.Compound(List.of(Part.at(BOX, 1, 0, 0), Part.at(TRIANGLE, 0, 2, 0)));

        assertThat(both.solid())
                .isEqualTo(new Shape.Compound(
                        List.of(Part.at(BOX, 1, 0, 0), Part.at(new Hull(TRIANGLE.positions()), 0, 2, 0))));
        assertThat(FIELD.solid()).isEqualTo(new Hull(FIELD.triangles().positions()));
    }

    @Test
    void aCompoundInACompoundGivesItsPartsItsPlaceAndName() {
        Rotation quarter = Rotation.aroundY((float) Math.PI / 2);
        Part arm = new Part("arm", new Shape.Compound(List.of(Part.at(BOX, 1, 0, 0))), new Position(0, 5, 0), quarter);

        assertThat(new Shape.Compound(List.of(arm)).parts()).singleElement().satisfies(part -> {
            assertThat(part.name()).isEqualTo("arm");
            assertThat(part.shape()).isEqualTo(BOX);
            assertThat(part.rotation().y()).isCloseTo(quarter.y(), within(1e-6f));
            Position at = part.position();
            assertThat(new Vector3f(0, 5, -1).distance(at.x(), at.y(), at.z())).isLessThan(1e-6f);
        });
    }

    @Test
    void aMatrixIsSplitIntoAPlaceAndAShapeAndAShearedBoxIsAHull() {
        assertThat(Part.of("", BOX, new Matrix4f().translate(1, 2, 3).scale(2)))
                .isEqualTo(Part.at(new Shape.Box(2, 4, 6), 1, 2, 3));
        assertThat(Part.of("", BOX, new Matrix4f().scale(4, 1, 1).rotateZ(1)).shape())
                .isInstanceOf(Hull.class);
    }

    @Test
    void shapesAreFittedToBoundsWhereverThoseLie() {
        Bounds centred = new Bounds(new Vector3f(-1, -3, -2), new Vector3f(1, 3, 2));
        Bounds flat = new Bounds(new Vector3f(0, 1, 0), new Vector3f(2, 1, 4));

        assertThat(Shape.boxAround(centred)).isEqualTo(new Shape.Box(2, 6, 4));
        assertThat(Shape.sphereIn(centred)).isEqualTo(new Shape.Sphere(3));
        assertThat(Shape.capsuleIn(centred)).isEqualTo(new Shape.Capsule(2, 6));
        assertThat(Shape.cylinderIn(centred)).isEqualTo(new Shape.Cylinder(2, 6));
        assertThat(Shape.boxAround(flat))
                .isEqualTo(new Shape.Compound(List.of(Part.at(new Shape.Box(2, 0.01f, 4), 1, 1, 2))));
    }

    @Test
    void aShapeKeepsItsOwnCopyOfThePoints() {
        float[] points = {0, 0, 0, 1, 0, 0, 0, 1, 0};
        Hull hull = new Hull(FloatBuffer.wrap(points));
        points[0] = Float.NaN;

        assertThat(hull.points().get(0)).isZero();
    }

    @Test
    void whatASolverCouldNotTakeIsRefused() {
        Map<String, ThrowingCallable> refusals = Map.of(
                "a box's height must be from 0.001", () -> new Shape.Box(1, 0, 1),
                "a sphere's diameter", () -> new Shape.Sphere(Float.NaN),
                "needs a part", () -> new Shape.Compound(List.of()),
                "within 10,000 km", () -> new Shape.Compound(List.of(Part.at(BOX, 2e7f, 0, 0))),
                "within 1,000,000 km", () -> Part.at(BOX, 0, Float.POSITIVE_INFINITY, 0),
                "rotation must be finite and not zero",
                        () -> new Part("", BOX, new Position(0, 0, 0), new Rotation(0, 0, 0, 0)),
                "at least 3 points", () -> new Hull(floats(0, 0, 0, 1, 1, 1)),
                "index 3 is outside its 3 vertices", () -> new TriangleMesh(TRIANGLE.positions(), ints(0, 1, 3)),
                "not 5 heights in 2 columns", () -> new HeightField(2, 1, 1, floats(0, 0, 0, 0, 0)),
                "scale must be finite and not zero", () -> BOX.scaled(1, 0, 1));

        refusals.forEach((cause, call) ->
                assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(cause));
    }

    private static FloatBuffer floats(float... values) {
        return FloatBuffer.wrap(values);
    }

    private static IntBuffer ints(int... values) {
        return IntBuffer.wrap(values);
    }
}
