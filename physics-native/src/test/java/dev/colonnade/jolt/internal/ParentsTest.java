package dev.colonnade.jolt.internal;

import static dev.colonnade.jolt.internal.Lab.SLOP;
import static dev.colonnade.jolt.internal.Lab.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.physics.body.Motion;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.WorldTransforms;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ParentsTest {
    @RegisterExtension
    final Lab lab = new Lab();

    @ParameterizedTest
    @CsvSource({"2, 2, 2", "-2, 2, 2", "2, -2, -2", "-2, -2, -2"})
    void aDynamicChildFallsInTheWorldAndIsDrawnWhereItsBodyIs(float x, float y, float z) {
        long parent = lab.simulation.spawn(
                Lab.Pivot.class, new Position(3, 9, 0), Rotation.euler(0.3f, 1, 0.5f), new Scale(x, y, z));
        long child = lab.withFloor().spawn(box(1, 0, 0).rotation(Rotation.euler(0.2f, 0.1f, 0.9f)));
        lab.simulation.setParent(child, parent);
        lab.run(400);

        Matrix4f drawn = drawn(child);
        assertThat(drawn.m31()).isCloseTo(1, SLOP);
        for (int corner = 0; corner < 8; corner++) {
            var point = new Vector3f((corner & 1) - 0.5f, (corner >> 1 & 1) - 0.5f, (corner >> 2) - 0.5f);
            assertThat(Math.abs(drawn.transformPosition(point).y - 1)).isCloseTo(1, within(0.04f));
        }
    }

    @Test
    void aSleepingDynamicChildStaysBehindWhenItsParentMoves() {
        long parent = lab.simulation.spawn(Lab.Pivot.class);
        long child = lab.withFloor().spawn(box(1, 0.5f, 0));
        lab.simulation.setParent(child, parent);
        lab.run(60);
        lab.simulation.set(parent, new Position(10, 0, 0));
        lab.run(1);

        assertThat(drawn(child).m30()).isCloseTo(1, SLOP);
        assertThat(lab.physics.isAwake(child)).isFalse();
    }

    @ParameterizedTest
    @EnumSource(
            value = Motion.class,
            names = {"STATIC", "KINEMATIC"})
    void otherChildrenFollowTheirParentsAndTakeTheirScale(Motion motion) {
        long root = lab.simulation.spawn(Lab.Pivot.class);
        long parent = lab.simulation.spawn(Lab.Pivot.class, new Position(0, 1, 0));
        long child = lab.spawn(box(2, 0, 0).motion(motion).rotation(Rotation.around(0, 0, 1, (float) Math.PI / 2)));
        lab.simulation.setParent(parent, root);
        lab.simulation.setParent(child, parent);
        lab.run(1);
        assertThat(lab.groundAt(2, 0)).isCloseTo(1.5f, within(1e-3f));

        lab.simulation.set(root, Rotation.aroundY((float) Math.PI / 2));
        lab.run(2);
        assertThat(lab.groundAt(0, -2)).isCloseTo(1.5f, within(1e-3f));

        lab.simulation.set(root, new Scale(1, 3, 1));
        lab.run(2);
        assertThat(lab.groundAt(0, -2)).isCloseTo(4.5f, within(1e-3f));
    }

    @Test
    void aDynamicChildOfAFallingBodyIsWrittenAfterItsParent() {
        long child = lab.withFloor().spawn(box(5, -19.5f, 0));
        long parent = lab.spawn(box(0, 20, 0));
        lab.simulation.setParent(child, parent);
        lab.run(60);

        assertThat(lab.at(parent).y()).isLessThan(16);
        assertThat(drawn(child).m31()).isCloseTo(0.5f, SLOP);
    }

    private Matrix4f drawn(long entity) {
        return lab.simulation.service(WorldTransforms.class).matrix(entity, new Matrix4f());
    }
}
