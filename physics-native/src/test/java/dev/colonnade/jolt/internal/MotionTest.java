package dev.colonnade.jolt.internal;

import static dev.colonnade.jolt.internal.Lab.DT;
import static dev.colonnade.jolt.internal.Lab.G;
import static dev.colonnade.jolt.internal.Lab.SLOP;
import static dev.colonnade.jolt.internal.Lab.ball;
import static dev.colonnade.jolt.internal.Lab.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.physics.Gravity;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.MovementRef;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionView;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.ScaleRef;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Chunks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MotionTest {
    @RegisterExtension
    final Lab lab = new Lab();

    @Test
    void theTestsRunOnTheBuildOfJoltThatTheyWereMeantFor() {
        assertThat(new JoltBackend().build())
                .contains(" " + System.getProperty("colonnade.joltBuild", "Release") + " ");
    }

    @Test
    void aBodyFallsAsNewtonSays() {
        long body = lab.spawn(box(0, 100, 0));
        lab.run(120);

        // Each step adds to the velocity before it moves, which is half a step ahead of the smooth curve.
        assertThat(lab.at(body).y()).isCloseTo(100 - G * 2 * (2 + DT) / 2, within(0.001f));
        assertThat(lab.velocity(body).y()).isCloseTo(-2 * G, within(0.001f));
    }

    @Test
    void gravityIsAResourceAndEachBodyHasAFactorOnIt() {
        lab.simulation.setResource(new Gravity(2, 0, 0));
        long plain = lab.spawn(box(0, 0, 0));
        long balloon = lab.spawn(box(0, 5, 0).gravityFactor(-0.5f));
        lab.run(60);

        assertThat(lab.velocity(plain).x()).isCloseTo(2, within(1e-4f));
        assertThat(lab.velocity(balloon).x()).isCloseTo(-1, within(1e-4f));
    }

    @Test
    void aChangeOfGravityWakesWhatSleeps() {
        long body = lab.withFloor().spawn(box(0, 0.5f, 0));
        lab.run(60);
        assertThat(lab.physics.isAwake(body)).isFalse();

        lab.simulation.setResource(new Gravity(0, 5, 0));
        lab.run(60);

        assertThat(lab.at(body).y()).isGreaterThan(2.5f);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.5f, 0.8f})
    void aBallBouncesToTheSquareOfItsRestitution(float restitution) {
        long body = lab.withFloor().spawn(ball(0, 10.5f, 0).restitution(restitution));
        lab.run(100);
        float peak = 0;
        for (int i = 0; i < 90; i++) {
            lab.run(1);
            peak = Math.max(peak, lab.at(body).y() - 0.5f);
        }

        assertThat(peak).isCloseTo(10 * restitution * restitution, within(0.3f));
    }

    @Test
    void nothingBouncesByDefault() {
        long body = lab.withFloor().spawn(ball(0, 10.5f, 0));
        for (int i = 0; i < 120; i++) {
            lab.run(1);
            assertThat(lab.velocity(body).y()).isLessThan(0.01f);
        }
    }

    @Test
    void frictionStopsASlidingBoxAtTheExpectedDistance() {
        long body = lab.withFloor().spawn(box(0, 0.5f, 0).velocity(new Vector3(5, 0, 0)));
        long icy = lab.spawn(box(0, 0.5f, 5).velocity(new Vector3(5, 0, 0)).friction(0));
        lab.run(120);

        assertThat(lab.at(body).x()).isCloseTo(25 / (2 * 0.5f * G), within(0.08f));
        assertThat(lab.at(icy).x()).isCloseTo(10, within(0.01f));
    }

    @Test
    void dampingTakesItsPartOfTheVelocityEachSecond() {
        long body = lab.weightless()
                .spawn(ball(0, 0, 0)
                        .velocity(new Vector3(10, 0, 0))
                        .angularVelocity(new Vector3(0, 10, 0))
                        .linearDamping(1)
                        .angularDamping(2));
        lab.run(60);

        Movement movement = lab.simulation.get(body, Movement.class);
        assertThat(movement.velocity().x()).isCloseTo((float) (10 / Math.E), within(0.05f));
        assertThat(movement.angularVelocity().y()).isCloseTo((float) (10 / Math.E / Math.E), within(0.06f));
    }

    @Test
    void anImpulseChangesTheVelocityAtOnceAndWakesTheBody() {
        long body = lab.withFloor().spawn(box(0, 0.5f, 0).mass(4));
        lab.run(60);

        lab.bodies().applyImpulse(body, 0, 20, 0);

        assertThat(lab.velocity(body).y()).isEqualTo(5);
        lab.run(30);
        assertThat(lab.at(body).y()).isCloseTo(0.5f + 25 / (2 * G), within(0.07f));
    }

    @Test
    void aForceActsForOneStep() {
        long body = lab.weightless().spawn(box(0, 0, 0).mass(2));
        lab.bodies().applyForce(body, 60, 0, 0);
        lab.bodies().applyForce(body, 60, 0, 0);
        lab.run(10);

        assertThat(lab.velocity(body).x()).isCloseTo(1, within(1e-5f));
    }

    @Test
    void torquesAndAngularImpulsesTurnABodyByItsInertia() {
        long twisted = lab.weightless().spawn(box(0, 0, 0).mass(6).angularDamping(0));
        long struck = lab.spawn(box(5, 0, 0).mass(6).angularDamping(0));
        lab.run(60);
        lab.bodies().applyTorque(twisted, 0, 120, 0);
        lab.bodies().applyAngularImpulse(struck, 0, 0, 3);
        lab.run(2);

        // A cube of 1 m and 6 kg has an inertia of 1.
        assertThat(lab.simulation.get(twisted, Movement.class).angularVelocity().y())
                .isCloseTo(2, within(1e-3f));
        assertThat(lab.simulation.get(struck, Movement.class).angularVelocity().z())
                .isCloseTo(3, within(1e-3f));
    }

    @Test
    void aCollisionKeepsMomentum() {
        long light = lab.weightless().spawn(ball(0, 0, 0).velocity(new Vector3(4, 0, 0)));
        long heavy = lab.spawn(ball(3, 0, 0).mass(3));
        lab.run(60);

        assertThat(lab.velocity(light).x()).isCloseTo(1, within(0.01f));
        assertThat(lab.velocity(heavy).x()).isCloseTo(1, within(0.01f));
    }

    @Test
    void writingThePositionMovesASleepingBodyAndDropsWhatLayOnIt() {
        long lower = lab.withFloor().spawn(box(0, 0.5f, 0));
        long upper = lab.spawn(box(0, 1.5f, 0));
        lab.run(90);
        assertThat(lab.physics.isAwake(upper)).isFalse();

        lab.simulation.set(lower, new Position(8, 3, 0));
        lab.run(90);

        assertThat(lab.at(lower).x()).isCloseTo(8, SLOP);
        assertThat(lab.at(lower).y()).isCloseTo(0.5f, SLOP);
        assertThat(lab.at(upper).y()).isCloseTo(0.5f, SLOP);
    }

    @Test
    void aDespawnedBodyDropsWhatSleptOnItAndItsSlotIsReused() {
        long shelf = lab.withFloor().spawn(box(0, 3, 0).motion(Motion.STATIC));
        long book = lab.spawn(box(0, 4, 0));
        lab.run(60);
        assertThat(lab.at(shelf)).isEqualTo(new Position(0, 3, 0));

        lab.simulation.despawn(shelf);
        long next = lab.spawn(ball(5, 0.5f, 0));
        lab.run(90);

        assertThat(lab.at(book).y()).isCloseTo(0.5f, SLOP);
        assertThat(lab.at(next).x()).isCloseTo(5, SLOP);
        assertThat(lab.physics.bodyCount()).isEqualTo(3);
    }

    @Test
    void aChangeOfMotionTakesEffectWithTheVelocityThatWasWrittenBesideIt() {
        long body = lab.weightless().spawn(box(0, 0, 0).motion(Motion.STATIC));
        lab.run(5);
        lab.simulation.setState(body, Map.of("motion", "DYNAMIC", "velocity", Map.of("x", 6)));
        lab.run(30);

        assertThat(lab.at(body).x()).isCloseTo(3, within(1e-3f));
    }

    @Test
    void onlyAContinuousBulletIsStoppedByAThinWall() {
        lab.weightless().place(new Shape.Box(0.05f, 10, 10), 11, 0, 0);
        Vector3 small = new Vector3(0.1f, 0.1f, 0.1f);
        long plain = lab.spawn(ball(0, 0, 0).size(small).velocity(new Vector3(300, 0, 0)));
        long swept = lab.spawn(
                ball(0, 2, 0).size(small).velocity(new Vector3(300, 0, 0)).continuous(true));
        lab.run(10);

        assertThat(lab.at(plain).x()).isGreaterThan(40);
        assertThat(lab.at(swept).x()).isBetween(10.8f, 11f);
    }

    @Test
    void aKinematicBodyFollowsItsVelocityAndCarriesWhatLiesOnIt() {
        long platform = lab.spawn(box(0, 0, 0).size(new Vector3(6, 1, 6)).motion(Motion.KINEMATIC));
        long cargo = lab.spawn(box(0, 1, 0));
        lab.run(60);

        lab.simulation.set(platform, new Movement(new Vector3(1, 0, 0), new Vector3(0, 0.5f, 0)));
        lab.run(120);

        assertThat(lab.at(platform).x()).isCloseTo(2, within(1e-4f));
        assertThat(lab.simulation.get(platform, Rotation.class).y())
                .isCloseTo(Rotation.aroundY(1).y(), within(1e-4f));
        assertThat(lab.at(cargo).x()).isCloseTo(2, within(0.2f));
    }

    @Test
    void aKinematicBodyThatIsMovedByItsPositionPushesAndThenStops() {
        long ram = lab.withFloor().spawn(box(0, 0.5f, 0).motion(Motion.KINEMATIC));
        long crate = lab.spawn(box(2, 0.5f, 0));
        for (int i = 1; i <= 120; i++) {
            lab.simulation.set(ram, new Position(i / 40f, 0.5f, 0));
            lab.run(1);
        }
        lab.run(60);

        assertThat(lab.at(ram)).isEqualTo(new Position(3, 0.5f, 0));
        assertThat(lab.at(crate).x()).isBetween(3.97f, 4.4f);
        assertThat(lab.groundAt(2.55f, 0)).isCloseTo(1, SLOP);
    }

    @Test
    void aKinematicBodyThatIsPutFarAwayFlingsNothing() {
        long platform = lab.withFloor().spawn(box(0, 0.5f, 0).motion(Motion.KINEMATIC));
        long cargo = lab.spawn(box(0, 1.5f, 0));
        lab.run(10);
        lab.simulation.set(platform, new Position(0, 40, 0));
        lab.run(60);

        assertThat(lab.at(cargo).y()).isCloseTo(0.5f, SLOP);
    }

    @Test
    void aChunkOfSleepingBodiesIsNotWritten() {
        lab.withFloor().spawn(box(0, 0.5f, 0));
        Chunks moved = lab.simulation.chunks(Filter.with(Body.class).changed(Position.class));
        List<Integer> seen = new ArrayList<>();
        lab.run(90);
        moved.forEach(chunk -> seen.add(chunk.rows()));
        lab.run(5);
        moved.forEach(chunk -> seen.add(chunk.rows()));

        assertThat(seen).containsExactly(1);
    }

    interface Order {
        @EachEntity
        static void launch(MovementRef movement) {
            movement.velocityX(60);
        }

        @EachEntity
        @Schedule(late = true)
        static void look(PositionView position, ScaleRef scale) {
            scale.z(position.x());
        }
    }

    @Test
    void physicsRunsAfterSystemsAndBeforeLateOnesWheneverTheyWereAdded() {
        long body = lab.use(
                        Lab.builder(PhysicsLimits.DEFAULTS).systems(Order.class).build())
                .spawn(box(0, 0, 0));
        lab.run(1);

        assertThat(lab.simulation.get(body, Scale.class).z()).isCloseTo(1, within(1e-5f));
    }

    @Test
    void aMarbleThatSlidesRollsOnAtFiveSeventhsOfItsSpeed() {
        long marble = lab.withFloor()
                .spawn(Lab.ball(0, 0.008f, 0)
                        .size(new Vector3(0.016f, 0.016f, 0.016f))
                        .mass(0.005f)
                        .angularDamping(0)
                        .velocity(new Vector3(0.35f, 0, 0)));

        lab.run(30);

        assertThat(lab.velocity(marble).x()).isCloseTo(0.25f, within(0.01f));
    }

    @Test
    void aNeedleThatLandsAskewComesToLieFlat() {
        long needle = lab.withFloor()
                .spawn(box(0, 9, 0)
                        .shape(BodyShape.CONVEX_HULL)
                        .scale(new Scale(30, 0.002f, 0.002f))
                        .rotation(Rotation.around(1, 2, 3, 0.5f)));

        lab.run(400);

        assertThat(lab.at(needle).y()).isCloseTo(0, SLOP);
    }
}
