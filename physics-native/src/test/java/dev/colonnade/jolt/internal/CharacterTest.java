package dev.colonnade.jolt.internal;

import static dev.colonnade.jolt.internal.Lab.G;
import static dev.colonnade.jolt.internal.Lab.SLOP;
import static dev.colonnade.jolt.internal.Lab.box;
import static dev.colonnade.jolt.internal.Lab.hiker;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.Hit;
import dev.colonnade.physics.QueryFilter;
import dev.colonnade.physics.RayProbe;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.Footing;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;
import org.joml.Matrix4f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CharacterTest {
    @RegisterExtension
    final Lab lab = new Lab();

    private long hiker;

    @BeforeEach
    void stand() {
        hiker = lab.withFloor().spawn(hiker(0, 0, 0));
    }

    @Test
    void itStandsStillAndThenWalksAtItsSpeed() {
        lab.run(30);
        assertThat(footing()).isEqualTo(new Footing(true, Entities.NONE, new Vector3(0, 1, 0)));
        assertThat(lab.velocity(hiker)).isEqualTo(Vector3.ZERO);

        lab.characters().walk(hiker, 3, -4);
        lab.run(60);

        assertThat(lab.at(hiker).x()).isCloseTo(3, within(0.01f));
        assertThat(lab.at(hiker).y()).isCloseTo(0, SLOP);
        assertThat(lab.at(hiker).z()).isCloseTo(-4, within(0.01f));
    }

    @Test
    void itJumpsAsHighAsItsSpeedSaysAndOnlyFromTheGround() {
        lab.run(2);
        assertThat(lab.characters().jump(hiker, 5)).isTrue();
        lab.run(30);

        assertThat(lab.at(hiker).y()).isCloseTo(25 / (2 * G), within(0.06f));
        assertThat(lab.characters().jump(hiker, 5)).isFalse();
        lab.run(40);
        assertThat(footing().grounded()).isTrue();
        assertThat(lab.at(hiker).y()).isCloseTo(0, SLOP);
    }

    @Test
    void aProbePassesThroughWhatItStartsInAndThroughCharactersIfToldTo() {
        lab.place(new Shape.Box(4, 1, 4), 0, 5, 0);
        lab.run(2);
        RayProbe probe = lab.physics.newProbe().from(0, 5, 0);

        assertThat(probe.cast(0, -2, 0, 10)).isTrue();
        assertThat(probe.entity()).isEqualTo(hiker);
        assertThat(probe.ignoringCharacters().cast(0, -2, 0, 10)).isTrue();
        assertThat(probe.distance()).isCloseTo(5, within(1e-3f));
        assertThat(probe.normal().y()).isEqualTo(1);
        assertThat(probe.layers(3).cast(0, -2, 0, 10)).isFalse();
    }

    @Test
    void aCeilingEndsAJump() {
        lab.place(new Shape.Box(4, 1, 4), 0, 2.6f, 0);
        lab.run(2);
        lab.characters().jump(hiker, 8);
        lab.run(24);

        assertThat(footing().grounded()).isTrue();
    }

    @Test
    void itSlidesAlongAWall() {
        lab.place(new Shape.Box(1, 4, 40), 2.5f, 2, 0);
        lab.characters().walk(hiker, 3, 3);
        lab.run(120);

        assertThat(lab.at(hiker).x()).isCloseTo(1.58f, SLOP);
        assertThat(lab.at(hiker).z()).isCloseTo(6, within(0.05f));
    }

    @ParameterizedTest
    @CsvSource({"0.3, true", "0.6, false"})
    void itClimbsAStepUpToItsStepHeight(float height, boolean climbs) {
        lab.place(new Shape.Box(20, height, 4), 12, height / 2, 0);
        lab.characters().walk(hiker, 3, 0);
        lab.run(120);

        assertThat(lab.at(hiker).y()).isCloseTo(climbs ? height : 0, SLOP);
        assertThat(lab.at(hiker).x() > 4).isEqualTo(climbs);
    }

    @Test
    void itWalksUpAGentleSlopeStandsOnItAndWalksDownWithoutLeavingIt() {
        slope(0.6f);
        lab.characters().walk(hiker, 4, 0);
        lab.run(150);
        lab.characters().walk(hiker, 0, 0);
        lab.run(2);
        Position high = lab.at(hiker);
        assertThat(high.y()).isGreaterThan(3);

        lab.run(60);
        assertThat(lab.at(hiker).x()).isCloseTo(high.x(), within(1e-3f));

        lab.characters().walk(hiker, -4, 0);
        for (int i = 0; i < 150; i++) {
            lab.run(1);
            assertThat(footing().grounded()).as("step %d", i).isTrue();
        }
    }

    @Test
    void itCannotClimbASteepSlopeAndSlidesDownIt() {
        slope(1.1f);
        lab.characters().walk(hiker, 4, 0);
        lab.run(120);
        assertThat(lab.at(hiker).y()).isLessThan(0.4f);

        lab.characters().walk(hiker, 0, 0);
        lab.simulation.set(hiker, new Position(4, 5, 0));
        lab.run(180);
        assertThat(lab.at(hiker).y()).isCloseTo(0, SLOP);
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "0, 2", "1, -2"})
    void aMovingPlatformCarriesIt(float x, float y) {
        long platform = lab.spawn(box(0, 10, 0).size(new Vector3(4, 1, 4)).motion(Motion.KINEMATIC));
        lab.simulation.set(hiker, new Position(0, 10.5f, 0));
        lab.run(5);
        lab.simulation.set(platform, new Movement(new Vector3(x, y, 0), Vector3.ZERO));
        for (int i = 0; i < 120; i++) {
            lab.run(1);
            assertThat(footing().ground()).as("step %d", i).isEqualTo(platform);
        }

        assertThat(lab.at(hiker).x()).isCloseTo(2 * x, within(0.05f));
        assertThat(lab.at(hiker).y()).isCloseTo(10.5f + 2 * y, within(0.05f));
    }

    @Test
    void aTurningPlatformTakesItRound() {
        lab.spawn(box(0, 10, 0)
                .size(new Vector3(8, 1, 8))
                .motion(Motion.KINEMATIC)
                .angularVelocity(new Vector3(0, (float) Math.PI / 4, 0)));
        lab.simulation.set(hiker, new Position(3, 10.5f, 0));
        lab.run(120);

        assertThat(lab.at(hiker).x()).isCloseTo(0, within(0.1f));
        assertThat(lab.at(hiker).z()).isCloseTo(-3, within(0.1f));
    }

    @ParameterizedTest
    @CsvSource({"10, true", "500, false"})
    void itPushesWhatItsForceCanMove(float mass, boolean moves) {
        long crate = lab.spawn(box(2, 1, 0).size(new Vector3(2, 2, 2)).mass(mass));
        lab.run(60);
        lab.characters().walk(hiker, 2, 0);
        lab.run(180);

        assertThat(lab.at(crate).x() > 4).isEqualTo(moves);
        assertThat(lab.at(hiker).x()).isLessThan(lab.at(crate).x() - 1.3f);
    }

    @Test
    void charactersStopEachOtherAndRaysAndBodiesMeetThem() {
        long other = lab.spawn(hiker(3, 0, 0));
        long hat = lab.spawn(box(3, 3, 0).size(new Vector3(0.5f, 0.1f, 0.5f)));
        lab.characters().walk(hiker, 2, 0);
        lab.run(90);

        assertThat(lab.at(hiker).x()).isCloseTo(2.18f, within(0.03f));
        assertThat(lab.at(hat).y()).isGreaterThan(1.7f);
        assertThat(lab.physics.raycast(new Position(9, 1, 0), new Vector3(-1, 0, 0), 9, QueryFilter.SOLID))
                .map(Hit::entity)
                .contains(other);
    }

    @Test
    void itReportsItsLandingAndWhatItWalksInto() {
        lab.spawn(box(3, 1, 9).size(new Vector3(1, 2, 2)).motion(Motion.STATIC).withId("wall"));
        long asking = lab.spawn(hiker(0, 2, 9).reportsCollisions(true).withId("asking"));
        lab.characters().walk(asking, 2, 0);
        lab.run(120);

        assertThat(lab.events()).containsExactly("start asking floor", "start asking wall");
        assertThat(lab.heard.getFirst().start().impulse()).isCloseTo(70 * (float) Math.sqrt(2 * G * 2), within(20f));
    }

    @Test
    void itCanCrouchUnderABeamTurnAndBeThrown() {
        lab.place(new Shape.Box(1, 1, 9), 2, 1.7f, 0);
        lab.characters().walk(hiker, 2, 0);
        lab.run(60);
        assertThat(lab.at(hiker).x()).isLessThan(1.2f);

        lab.simulation.set(hiker, CharacterBody.DEFAULTS.withCapsule(0.4f, 1, 0.5f));
        lab.simulation.set(hiker, Rotation.euler(1, 2, 0));
        lab.run(1);
        assertThat(footing().grounded()).isTrue();
        lab.run(90);
        assertThat(lab.at(hiker).x()).isGreaterThan(4);
        assertThat(lab.simulation.get(hiker, Rotation.class)).isEqualTo(Rotation.euler(1, 2, 0));

        lab.simulation.set(hiker, new Movement(new Vector3(0, G / 2, 5), Vector3.ZERO));
        lab.run(90);
        assertThat(lab.at(hiker).z()).isCloseTo(5, within(0.2f));
    }

    /** It starts at x = 2 and rises towards +X. */
    private void slope(float radians) {
        Matrix4f ramp = new Matrix4f().translation(2, 0, 0).rotateZ(radians).translate(10, -0.5f, 0);
        lab.physics.place(StaticCollider.of(Part.of("slope", new Shape.Box(20, 1, 9), ramp)));
    }

    private Footing footing() {
        return lab.simulation.get(hiker, Footing.class);
    }
}
