package dev.colonnade.jolt.internal;

import static dev.colonnade.ecs.Entities.NONE;
import static dev.colonnade.jolt.internal.Lab.G;
import static dev.colonnade.jolt.internal.Lab.SLOP;
import static dev.colonnade.jolt.internal.Lab.ball;
import static dev.colonnade.jolt.internal.Lab.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.body.BodyEditor;
import dev.colonnade.physics.body.BodyPart;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Snapshot;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class JointTest {
    private static final Vector3 Z = new Vector3(0, 0, 1);

    @RegisterExtension
    final Lab lab = new Lab();

    @Test
    void aFixedJointHoldsTwoAsTheyLayUntilItIsDespawned() {
        long post = lab.spawn(box(0, 5, 0).motion(Motion.STATIC).rotation(Rotation.euler(1, 2, 3)));
        long sign = lab.spawn(box(2, 6, 1).rotation(Rotation.aroundY(0.7f)));
        long joint = lab.join(Joint.fixed(sign, post));
        lab.run(90);

        assertThat(lab.at(sign).x()).isCloseTo(2, SLOP);
        assertThat(lab.at(sign).y()).isCloseTo(6, SLOP);
        assertThat(lab.simulation.get(sign, Rotation.class).y())
                .isCloseTo(Rotation.aroundY(0.7f).y(), within(0.01f));

        lab.simulation.despawn(joint);
        lab.run(60);
        assertThat(lab.at(sign).y()).isLessThan(2);
    }

    @Test
    void aJointLetsGoWhenOneOfItsBodiesIsDespawnedAndIgnoresTheNextInItsSlot() {
        long post = lab.spawn(box(0, 5, 0).motion(Motion.STATIC));
        long sign = lab.spawn(box(2, 5, 0));
        lab.simulation.add(sign, Joint.fixed(sign, post));
        lab.run(90);
        assertThat(lab.at(sign).y()).isCloseTo(5, SLOP);

        lab.simulation.despawn(post);
        lab.spawn(box(0, 5, 0).motion(Motion.STATIC));
        lab.run(60);

        assertThat(lab.at(sign).y()).isLessThan(1);
    }

    @Test
    void aHingedPendulumSwingsWithItsPeriod() {
        long bob =
                lab.spawn(ball(0.2f, -2, 0).size(new Vector3(0.1f, 0.1f, 0.1f)).angularDamping(0));
        lab.join(Joint.hinge(bob, NONE, new Vector3(-0.2f, 2, 0), Z));
        lab.run(Math.round((float) (60 * Math.PI * Math.sqrt(2.01 / G))));

        assertThat(lab.at(bob).x()).isCloseTo(-0.2f, within(0.005f));
        assertThat(lab.at(bob).y()).isCloseTo(-2, within(0.005f));
    }

    @Test
    void aHingeStopsAtItsLimit() {
        long frame = lab.spawn(box(0, 0, 0).motion(Motion.STATIC).rotation(Rotation.euler(0.4f, 1, 0)));
        long hatch = lab.spawn(box(1, 0, 0).size(new Vector3(2, 0.1f, 1)));
        lab.join(Joint.hinge(hatch, frame, new Vector3(-1, 0, 0), Z).withLimits(-0.5f, 1.5f));
        lab.run(120);

        // It also shows that the two pass through each other.
        assertThat(lab.at(hatch).y()).isCloseTo((float) -Math.sin(0.5), SLOP);
        assertThat(lab.at(hatch).x()).isCloseTo((float) Math.cos(0.5), SLOP);
    }

    @Test
    void aSliderMovesAlongItsAxisToItsLimit() {
        long piston = lab.spawn(box(0, 0, 0).rotation(Rotation.around(0, 0, 1, (float) Math.PI / 4)));
        lab.join(Joint.slider(piston, NONE, new Vector3(3, 0, 0)).withLimits(-2, 5));
        lab.run(120);

        assertThat(lab.at(piston).x()).isCloseTo((float) -Math.sqrt(2), SLOP);
        assertThat(lab.at(piston).y()).isCloseTo((float) -Math.sqrt(2), SLOP);
    }

    @Test
    void aRodKeepsItsLengthAndARopeOnlyItsGreatest() {
        long onRod = lab.spawn(ball(0, 3, 0));
        long onRope = lab.spawn(ball(10, 3, 0));
        lab.join(Joint.distance(onRod, Vector3.ZERO, NONE, Vector3.ZERO, 3));
        lab.join(Joint.distance(onRope, new Vector3(0, 0.5f, 0), NONE, new Vector3(10, 0, 0), 4)
                .withLimits(0, 4));
        lab.run(180);

        assertThat(lab.at(onRod).y()).isCloseTo(3, SLOP);
        assertThat(lab.at(onRope).y()).isCloseTo(-4.5f, SLOP);
    }

    @Test
    void anchorsAreMeasuredFromTheOriginAlsoAfterTheCentreOfMassMoves() {
        long lamp = lab.spawn(box(0, 0, 0).parts(hanging(2)).linearDamping(1));
        lab.join(Joint.hinge(lamp, NONE, Vector3.ZERO, Z));
        lab.run(30);
        lab.simulation.access(BodyEditor.class).parts(lamp, hanging(5));
        lab.run(30);

        assertThat(lab.at(lamp).y()).isCloseTo(0, within(0.005f));
    }

    @Test
    void badJointsAreRefusedWithTheirEntity() {
        long body = lab.spawn(box(0, 0, 0));
        Map<Joint, String> refusals = Map.of(
                Joint.fixed(body, body), "two different bodies",
                Joint.slider(body, NONE, Vector3.ZERO), "joint.axis cannot be zero",
                Joint.hinge(body, NONE, new Vector3(Float.NaN, 0, 0), Z), "joint.anchor must be finite",
                Joint.hinge(body, NONE, Z, Z).withLimits(-4, 0), "joint.min must be from -3.14",
                Joint.slider(body, NONE, Z).withLimits(0, 0), "Use a fixed joint",
                Joint.distance(body, Z, NONE, Z, 1).withLimits(2, 1), "joint.max must be from 2");
        refusals.forEach((joint, reason) -> {
            long link = lab.join(joint);
            assertThatThrownBy(lab.simulation::step).hasMessageContainingAll(lab.simulation.id(link), reason);
            lab.simulation.despawn(link);
            lab.run(1);
        });
    }

    private static List<BodyPart> hanging(float depth) {
        return List.of(new BodyPart("", BodyShape.BOX, new Vector3(1, 1, 1), new Vector3(0, -depth, 0), null));
    }

    @Test
    void theWorldCannotBeTheFirstBody() {
        long body = lab.spawn(box(0, 5, 0));

        assertThatThrownBy(() -> Joint.fixed(Entities.NONE, body)).hasMessageContaining("put the body first");
    }

    @Test
    void aSnapshotAfterARefusedStepHasNoJointOfADespawnedBody() {
        long kept = lab.spawn(box(0, 5, 0));
        long gone = lab.spawn(box(3, 5, 0));
        lab.join(Joint.fixed(kept, gone));
        lab.run(5);
        lab.simulation.despawn(gone);
        long bad = lab.spawn(box(Float.NaN, 0, 0));
        assertThatThrownBy(lab.simulation::step).hasMessageContaining("position must be finite");
        lab.simulation.despawn(bad);

        Snapshot mended = lab.simulation.snapshot();
        lab.run(20);
        long straight = lab.simulation.stateHash();
        lab.use(lab.simulation.buildFromSnapshot(mended)).run(20);

        assertThat(lab.simulation.stateHash()).isEqualTo(straight);
    }
}
