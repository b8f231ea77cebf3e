package dev.colonnade.jolt.internal;

import static dev.colonnade.jolt.internal.Lab.SLOP;
import static dev.colonnade.jolt.internal.Lab.box;
import static dev.colonnade.jolt.internal.Lab.hiker;
import static java.lang.Float.NaN;
import static java.lang.Float.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Spawn;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.body.BodyPart;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.Joint;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.Push;
import dev.colonnade.physics.body.Stride;
import dev.colonnade.physics.shape.HeightField;
import dev.colonnade.physics.shape.Hull;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.physics.shape.TriangleMesh;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Snapshot;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** On Jolt's debug build, any of these values would stop the JVM if it got through. */
class RefusalTest {
    @RegisterExtension
    final Lab lab = new Lab();

    @EntityClass(behaviors = PhysicsBody.class)
    interface Nowhere {}

    static Stream<Arguments> badSpawns() {
        return Stream.of(
                arguments(box(0, 0, 0).mass(0), "mass must be from 0.001 to 1000000000, not 0.0"),
                arguments(box(0, 0, 0).mass(NaN), "mass must be"),
                arguments(box(0, 0, 0).friction(-1), "friction must be"),
                arguments(box(0, 0, 0).restitution(2), "restitution must be from 0 to 1"),
                arguments(box(0, 0, 0).linearDamping(POSITIVE_INFINITY), "linearDamping must be"),
                arguments(box(0, 0, 0).size(new Vector3(1, 0, 1)), "size.y must be"),
                arguments(box(0, 0, 0).size(new Vector3(1, 1, -1)), "size.z must be"),
                arguments(
                        box(0, 0, 0).size(new Vector3(1, 1, 1)).shape(BodyShape.MESH), "can be given a size, not MESH"),
                arguments(box(0, 0, 0).collisionLayer(16), "collisionLayer must be"),
                arguments(box(0, 0, 0).collisionMask(-1), "collisionMask must be"),
                arguments(box(NaN, 0, 0), "position must be finite"),
                arguments(box(0, 1e30f, 0), "position must be finite"),
                arguments(box(0, 0, 0).rotation(new Rotation(0, 0, 0, 0)), "rotation must be finite and not zero"),
                arguments(box(0, 0, 0).scale(new Scale(1, 0, 1)), "scale must be finite and not zero"),
                arguments(box(0, 0, 0).scale(new Scale(1, 1e20f, 1)), "height must be"),
                arguments(box(0, 0, 0).velocity(new Vector3(0, NaN, 0)), "velocity must be finite"),
                arguments(box(0, 0, 0).angularVelocity(new Vector3(0, NaN, 0)), "angularVelocity must be finite"),
                arguments(
                        box(0, 0, 0).parts(List.of(new BodyPart("", BodyShape.BOX, Vector3.ZERO, Vector3.ZERO, null))),
                        "size.x must be"),
                arguments(new MeshlessSpawn(), "its mesh is missing or empty"),
                arguments(
                        hiker(0, 0, 0).character(new CharacterBody(1, 1, 0, 1, 0, 1, 0, 1)),
                        "character.height must be from 2"));
    }

    @ParameterizedTest
    @MethodSource("badSpawns")
    void aBadBodyIsRefusedByNameAndTheGameCanGoOnWithoutIt(Spawn<?> spawn, String reason) {
        long good = lab.withFloor().spawn(box(5, 2, 0));

        assertThatThrownBy(() -> {
                    lab.spawn(spawn);
                    lab.run(1);
                })
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("Physics refuses lab-2, a ", reason);

        lab.simulation.despawn(lab.simulation.find("lab-2"));
        lab.run(60);
        assertThat(lab.at(good).y()).isCloseTo(0.5f, SLOP);
    }

    static Stream<Arguments> badWrites() {
        return Stream.of(
                arguments(box(0, 0, 0), new Position(0, POSITIVE_INFINITY, 0), "position"),
                arguments(box(0, 0, 0).motion(Motion.KINEMATIC), new Rotation(NaN, 0, 0, 1), "rotation"),
                arguments(box(0, 0, 0).motion(Motion.STATIC), new Position(NaN, 0, 0), "position"),
                arguments(box(0, 0, 0), new Movement(new Vector3(NaN, 0, 0), Vector3.ZERO), "velocity"),
                arguments(box(0, 0, 0), new Push(Vector3.ZERO, new Vector3(1e30f, 0, 0), Vector3.ZERO), "push.torque"),
                arguments(hiker(0, 0, 0), new Position(NaN, 0, 0), "position"),
                arguments(hiker(0, 0, 0), new Stride(NaN, 0, 0), "stride"));
    }

    @ParameterizedTest
    @MethodSource("badWrites")
    void aBadWriteIsRefusedByNameAndARestoreUndoesIt(Spawn<?> spawn, Record value, String field) {
        long body = lab.spawn(spawn);
        lab.run(2);
        Snapshot before = lab.simulation.snapshot();
        lab.run(2);
        long hash = lab.simulation.stateHash();
        lab.simulation.set(body, value);

        assertThatThrownBy(lab.simulation::step).hasMessageContainingAll("lab-1", field + " must be finite");

        lab.simulation.restore(before);
        lab.run(2);
        assertThat(lab.simulation.stateHash()).isEqualTo(hash);
    }

    @Test
    void theGreatestValuesThatAreAcceptedLeaveTheBodyFinite() {
        long body = lab.withFloor().spawn(box(0, 1, 0).mass(0.001f).size(new Vector3(0.001f, 0.001f, 0.5f)));
        Vector3 most = new Vector3(1e12f, -1e12f, 1e12f);
        lab.run(1);
        lab.simulation.set(body, new Push(most, most, most));
        lab.simulation.set(body, new Movement(new Vector3(1e9f, 0, 0), new Vector3(0, 1e9f, 0)));
        lab.run(5);

        assertThat(Math.abs(lab.at(body).x())).isLessThan(50);
    }

    @Test
    void aBodyMustBeASceneEntity() {
        lab.use(Lab.builder(PhysicsLimits.DEFAULTS).entityClasses(Nowhere.class).build());

        assertThatThrownBy(() -> lab.simulation.spawn(Nowhere.class))
                .hasMessageContainingAll("a Nowhere", "extend SceneEntity");
    }

    @Test
    @Tag("release-build") // The debug build asserts that no number overflows.
    void aBodyThatOverflowsInTheSolverFailsItsStepByNameAndARestoreUndoesIt() {
        long speck = lab.spawn(box(0, 7, 0)
                .mass(0.001f)
                .size(new Vector3(0.001f, 0.001f, 0.001f))
                .velocity(new Vector3(9, 9, 9)));
        Snapshot before = lab.simulation.snapshot();
        lab.join(Joint.hinge(speck, Entities.NONE, new Vector3(1e4f, 1e4f, 1e4f), Lab.DOWN));

        assertThatThrownBy(() -> lab.run(10)).hasMessageContainingAll("Physics has lost lab-1", "overflowed");

        lab.simulation.restore(before);
        lab.run(60);
        assertThat(lab.at(speck).x()).isCloseTo(9, SLOP);
    }

    @Test
    void aBadImpulseIsRefusedAtItsCall() {
        long body = lab.spawn(box(0, 0, 0));

        assertThatThrownBy(() -> lab.bodies().applyImpulse(body, NaN, 0, 0))
                .hasMessageContainingAll("lab-1", "an impulse");
        assertThat(lab.velocity(body)).isEqualTo(Vector3.ZERO);
    }

    @Test
    void shapesWithoutExtentAreRefusedAndTakeNoSlot() {
        FloatBuffer line = FloatBuffer.wrap(new float[] {0, 0, 0, 1, 0, 0, 2, 0, 0});
        for (Shape shape : List.of(new Hull(line), new TriangleMesh(line, IntBuffer.wrap(new int[] {0, 1, 2})))) {
            var collider = StaticCollider.of(new Part("wire", shape, new Position(0, 0, 0), Rotation.DEFAULTS));
            assertThatThrownBy(() -> lab.physics.place(collider)).hasMessageContainingAll("'wire'", "too thin");
        }
        assertThatThrownBy(() -> new TriangleMesh(line, IntBuffer.allocate(0))).hasMessageContaining("whole triangles");
        assertThatThrownBy(() -> new HeightField(2, 1, 1, FloatBuffer.wrap(new float[] {0, 0, NaN, 0})))
                .hasMessageContaining("NaN");

        assertThat(lab.physics.bodyCount()).isZero();
        assertThat(lab.physics.colliders()).isEmpty();
    }

    @Test
    void oneBodyTooManyIsRefusedWithTheRemedy() {
        lab.use(Lab.builder(PhysicsLimits.of(16, 1000, 1000)).build());
        IntStream.range(0, 17).forEach(i -> lab.spawn(box(2 * i, 0, 0)));

        assertThatThrownBy(lab.simulation::step).hasMessageContainingAll("lab-17", "16 bodies", "Raise maxBodies");

        lab.simulation.despawn(lab.simulation.find("lab-3"));
        lab.run(1);
        assertThat(lab.physics.bodyCount()).isEqualTo(16);
    }

    @ParameterizedTest
    @CsvSource({"5000, true", "16, false"})
    @Tag("release-build") // The debug build asserts that no limit is reached.
    void aLimitThatAStepReachesIsLoggedOnce(int pairs, boolean touching) {
        lab.use(Lab.builder(PhysicsLimits.of(1000, pairs, 16)).threads(1).build())
                .weightless();
        // The balls lie on a diagonal, where their boxes overlap and they do not touch each other.
        if (touching) {
            lab.place(new Shape.Box(2000, 2, 2000), 0, -1, 0);
        }
        IntStream.range(0, 900).forEach(i -> lab.spawn(Lab.ball(0.9f * i, 0.5f, 0.9f * i)));

        assertThat(logged(() -> lab.run(5))).singleElement().asString().contains("Raise maxPairs and maxContacts");
    }

    @Test
    void withPhysicsOffBodiesStandStillAndThatIsSaidOnce() {
        long body = lab.withFloor().spawn(box(0, 3, 0));
        lab.physics.setEnabled(false);

        assertThat(logged(() -> lab.run(5))).singleElement().asString().contains("Physics is off in 'lab'");
        assertThat(lab.at(body).y()).isEqualTo(3);

        lab.physics.setEnabled(true);
        lab.run(90);
        assertThat(lab.at(body).y()).isCloseTo(0.5f, SLOP);
    }

    private static List<String> logged(Runnable action) {
        List<String> lines = new ArrayList<>();
        Logger logger = Logger.getLogger(Physics.class.getName());
        logger.setFilter(record -> !lines.add(record.getMessage()));
        try {
            action.run();
        } finally {
            logger.setFilter(null);
        }
        return lines;
    }
}
