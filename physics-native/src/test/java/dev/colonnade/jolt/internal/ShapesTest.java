package dev.colonnade.jolt.internal;

import static dev.colonnade.jolt.internal.Lab.DOWN;
import static dev.colonnade.jolt.internal.Lab.SLOP;
import static dev.colonnade.jolt.internal.Lab.ball;
import static dev.colonnade.jolt.internal.Lab.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.QueryFilter;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.body.BodyPart;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.shape.HeightField;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.Vector3;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShapesTest {
    @RegisterExtension
    final Lab lab = new Lab();

    @ParameterizedTest
    @EnumSource(BodyShape.class)
    void eachShapeIsMeasuredFromAMeshThatStandsOnItsOrigin(BodyShape shape) {
        Geometry crate = Shapes.box(2, 2, 2).transformed(new Matrix4f().translation(0, 1, 0));
        Scene.of(lab.simulation).draw(Lab.Thing.class, MeshConfig.of(crate));
        long body = lab.withFloor().spawn(box(0, 2, 0).shape(shape));
        lab.run(120);

        assertThat(lab.at(body).y()).isCloseTo(0, SLOP);
        assertThat(lab.groundAt(0, 0)).isCloseTo(2, SLOP);
    }

    @ParameterizedTest
    @CsvSource({"BOX, 1.5, 3", "SPHERE, 1.5, 2.6", "CAPSULE, 1.5, 0", "CYLINDER, 1.5, 0"})
    void aGivenSizeIsScaledAndRestsAtHalfItsHeight(BodyShape shape, float rest, float atCorner) {
        long body = lab.withFloor()
                .spawn(box(0, 2, 0).shape(shape).size(new Vector3(1, 1, 1)).scale(new Scale(1.5f, 3, 1.5f)));
        lab.run(60);

        assertThat(lab.at(body).y()).isCloseTo(rest, SLOP);
        assertThat(lab.groundAt(0.7f, 0.7f)).isCloseTo(atCorner, within(0.05f));
    }

    @Test
    void aBodyIsMeasuredAgainWhenItsScaleOrItsMeshChanges() {
        long body = lab.spawn(box(0, 0, 0).motion(Motion.STATIC));
        lab.run(1);
        lab.simulation.set(body, new Scale(1, 4, 1));
        lab.run(1);
        assertThat(lab.groundAt(0, 0)).isCloseTo(2, within(1e-4f));

        Scene.of(lab.simulation).draw(Lab.Thing.class, MeshConfig.of("box").with("size", 2));
        lab.run(1);
        assertThat(lab.groundAt(0, 0)).isCloseTo(4, within(1e-4f));
    }

    @Test
    void partsMakeOneBodyWithAGapBetweenThem() {
        Vector3 leg = new Vector3(0.2f, 1, 2);
        long table = lab.withFloor()
                .spawn(new MeshlessSpawn()
                        .position(new Position(0, 1, 0))
                        .parts(List.of(
                                new BodyPart(
                                        "top",
                                        BodyShape.BOX,
                                        new Vector3(2, 0.2f, 3),
                                        new Vector3(0, 1.1f, 0),
                                        Rotation.aroundY(1.5708f)),
                                new BodyPart("left", BodyShape.BOX, leg, new Vector3(-1, 0.5f, 0), null),
                                new BodyPart("right", BodyShape.BOX, leg, new Vector3(1, 0.5f, 0), null))));
        lab.run(90);

        assertThat(lab.at(table).y()).isCloseTo(0, SLOP);
        assertThat(lab.groundAt(1.4f, 0)).isCloseTo(1.2f, SLOP);
        assertThat(lab.physics.raycast(new Position(0, 0.5f, -5), new Vector3(0, 0, 1), 10, QueryFilter.SOLID))
                .isEmpty();
    }

    @Test
    void aStaticMeshKeepsItsHoleAndItsHullDoesNot() {
        Scene.of(lab.simulation).draw(Lab.Thing.class, MeshConfig.of("torus").with("diameter", 4));
        lab.withFloor().spawn(box(0, 3, 0).shape(BodyShape.MESH).motion(Motion.STATIC));
        lab.spawn(box(10, 3, 0).shape(BodyShape.CONVEX_HULL).motion(Motion.STATIC));
        lab.run(1);

        assertThat(lab.groundAt(0, 0)).isCloseTo(0, SLOP);
        assertThat(lab.groundAt(2, 0.1f)).isCloseTo(3.25f, SLOP);
        assertThat(lab.groundAt(10, 0)).isCloseTo(3.25f, SLOP);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "-1, 1, 1", "1, -1, 1", "-1, -1, 1", "-1, -1, -1"})
    void aMirroredMeshFacesOutwards(float x, float y, float z) {
        lab.spawn(box(0, 0, 0).shape(BodyShape.MESH).motion(Motion.STATIC).scale(new Scale(4 * x, 4 * y, 4 * z)));
        long dropped = lab.spawn(ball(0.3f, 4, 0));
        lab.run(60);

        assertThat(lab.at(dropped).y()).isCloseTo(2.5f, SLOP);
        assertThat(lab.physics
                        .raycast(new Position(1.5f, 9, 1), DOWN, 20, QueryFilter.SOLID)
                        .orElseThrow()
                        .normal()
                        .y())
                .isCloseTo(1, within(1e-4f));
    }

    @Test
    void aFlatMeshMakesABoxThatHoldsAndAHullThatFalls() {
        Scene.of(lab.simulation)
                .draw(Lab.Thing.class, MeshConfig.of("ground").with("width", 4).with("height", 4));
        lab.spawn(box(0, 0, 0).motion(Motion.STATIC).scale(new Scale(3, 1, 3)));
        long sheet = lab.spawn(box(0, 0.05f, 0).shape(BodyShape.CONVEX_HULL).continuous(true));
        lab.run(90);

        assertThat(lab.at(sheet).y()).isCloseTo(0, within(0.03f));
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "7, 3", "5, 33"})
    void aHeightFieldOfAnyProportionsIsTheSurfaceOfItsTriangles(int columns, int rows) {
        Random random = new Random(columns);
        float[] heights = new float[columns * rows];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = random.nextFloat(3);
        }
        var field = new HeightField(columns, 2, 1, FloatBuffer.wrap(heights));
        lab.place(field, 0, 0, 0);
        lab.place(field.triangles(), 100, 0, 0);

        for (int i = 0; i < 100; i++) {
            float x = random.nextFloat(2 * (columns - 1));
            float z = random.nextFloat(rows - 1);
            assertThat(lab.groundAt(x, z)).isCloseTo(lab.groundAt(100 + x, z), within(0.015f));
        }
        assertThat(lab.physics.raycast(new Position(2 * columns - 1.5f, 9, 0.5f), DOWN, 20, QueryFilter.SOLID))
                .isEmpty();
    }

    @Test
    void aBallRollsToTheBottomOfAValley() {
        float[] heights = {4, 2, 0, 2, 4, 4, 2, 0, 2, 4};
        lab.place(new HeightField(5, 4, 8, FloatBuffer.wrap(heights)), -8, 0, -4);
        long body = lab.spawn(ball(-5, 4, 0).angularDamping(2));
        lab.run(600);

        assertThat(lab.at(body).x()).isCloseTo(0, within(0.1f));
        assertThat(lab.at(body).y()).isCloseTo(0.56f, within(0.04f));
    }

    @Test
    void aPartOfAMatrixLiesWhereTheMatrixPutsTheShape() {
        Random random = new Random(3);
        Shape offCentre = new Shape.Compound(
                List.of(new Part("", new Shape.Box(1, 2, 3), new Position(1, 0, 0), Rotation.aroundY(0.4f))));
        for (int i = 0; i < 20; i++) {
            Matrix4f matrix = new Matrix4f()
                    .translation(30 * i, 0, 0)
                    .rotateXYZ(random.nextFloat(7), random.nextFloat(7), random.nextFloat(7))
                    .scale(i % 2 == 0 ? -2 : 2, 1, 0.5f)
                    .rotateZ(i % 3);
            lab.physics.place(StaticCollider.of(Part.of("" + i, offCentre, matrix)));
            matrix.translate(1, 0, 0).rotateY(0.4f);

            assertThat(holds(matrix.transformPosition(new Vector3f(0.4f, -0.9f, 1.4f))))
                    .isTrue();
            assertThat(holds(matrix.transformPosition(new Vector3f(0.6f, -0.9f, 1.4f))))
                    .isFalse();
            assertThat(holds(matrix.transformPosition(new Vector3f(0.4f, -0.9f, 1.6f))))
                    .isFalse();
        }
    }

    private boolean holds(Vector3f point) {
        return !lab.physics
                .overlap(Part.at(new Shape.Sphere(0.002f), point.x, point.y, point.z), QueryFilter.SOLID)
                .isEmpty();
    }
}
