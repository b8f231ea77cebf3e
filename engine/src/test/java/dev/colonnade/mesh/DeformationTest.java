package dev.colonnade.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.rig.SkinJoint;
import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeformationTest {
    private static final float HALF_ROOT = (float) Math.sqrt(0.5);

    /** One point at (1, 1, 0), whose normal leans between x and y. */
    private static final Geometry POINT = new Geometry(
                    Geometry.Topology.POINTS,
                    new float[] {1, 1, 0},
                    new float[] {HALF_ROOT, HALF_ROOT, 0},
                    new float[2],
                    new int[1])
            .with(Geometry.Attribute.TANGENT, new float[] {HALF_ROOT, -HALF_ROOT, 0, 1});

    /** At rest its second joint is 4 up, and its morph has a weight of a half. */
    private static final Rig RIG = new Rig(
            new Skeleton(
                    List.of(Bone.at("root", -1, 0, 0, 0), Bone.at("top", 0, 0, 4, 0)),
                    List.of(new Skeleton.Morph("out", 0.5f))),
            List.of(new SkinJoint(0, new Matrix4f()), new SkinJoint(1, new Matrix4f())),
            List.of());

    @Test
    void theRestPoseIsMorphedAndThenCarriedByWeightsThatAreScaledToOne() {
        Deformation deformation = new Deformation(
                POINT,
                new int[] {0, 99, -1, 0, 1, 0, 0, 0},
                new float[] {3, 0, 0, 0, 1, 0, 0, 0},
                List.of(Deformation.Target.of(0, 0, 0, 6)));

        Geometry rest = deformation.atRest(RIG);

        assertThat(rest.positions()).isEqualTo(FloatBuffer.wrap(new float[] {1, 2, 3}));
        assertThat(rest.deformation()).containsSame(deformation);
        assertThat(Mesh.of(rest, Material.of(Color.WHITE)).withRig(RIG).rig().orElseThrow())
                .isSameAs(RIG);
    }

    @Test
    void normalsStayAcrossTheSurfaceAndTangentsAlongItWhenAJointStretchesAndMirrors() {
        float[] palette = new float[25];
        new Matrix4x3f().translation(0, 0, 7).scale(-4, 3, 1).get(palette, 12);
        float[] position = new float[3];
        float[] normal = new float[3];
        float[] tangent = new float[4];

        Deformation.rigid(POINT, 1).pose(RIG, palette, position, normal, tangent);

        assertThat(position).containsExactly(-4, 3, 7);
        assertThat(normal).containsExactly(new float[] {-0.6f, 0.8f, 0}, within(1e-6f));
        assertThat(tangent).containsExactly(new float[] {-0.8f, -0.6f, 0, -1}, within(1e-6f));
    }

    @ParameterizedTest
    @CsvSource({
        "0, -1, Vertex 0 has the weight -1.0 for joint 0",
        "0, NaN, Vertex 0 has the weight NaN",
        "-2, 1, for joint -2",
        "0, 0, Vertex 0 hangs on no joint"
    })
    void badWeightsAreRefused(int joint, float weight, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        new Deformation(POINT, new int[] {joint, 0, 0, 0}, new float[] {weight, 0, 0, 0}, List.of()))
                .withMessageContaining(message);
    }

    @Test
    void soAreBadTargets() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> morphed(Deformation.Target.of(0, 1, 2)))
                .withMessage("The target of morph 0 needs 3 values for each of 1 vertices, or none, but has 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Deformation.Target.of(0, 1, 2, Float.NaN))
                .withMessageContaining("not a finite number");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Deformation.Target.of(-1))
                .withMessageContaining("the weight -1");
    }

    @Test
    void aTargetKeepsItsOwnCopy() {
        float[] offsets = {1, 2, 3};
        Deformation.Target target = Deformation.Target.of(0, offsets);
        offsets[0] = 9;
        target.positions().get();

        assertThat(target.positions().get()).isEqualTo(1);
    }

    @Test
    void aMeshRefusesARigThatLacksWhatAnyOfItsLevelsNames() {
        Geometry plain = new Geometry(Geometry.Topology.POINTS, new float[3], new float[3], new float[2], new int[1]);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> meshOf(Deformation.rigid(POINT, 2)).withRig(RIG))
                .withMessage("A vertex hangs on joint 2, but the rig has 2 joints");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Mesh.EMPTY.withRig(RIG).beyond(5, meshOf(morphed(Deformation.Target.of(1)))))
                .withMessage("A morph target names weight 1, but the rig has 1 morphs");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> meshOf(Deformation.rigid(plain, 0)).withRig(RIG))
                .withMessageContaining("the bind pose has none");
    }

    @Test
    void aTransformedGeometryNoLongerFollowsARig() {
        Geometry rest = Deformation.rigid(POINT, 1).atRest(RIG);

        assertThat(rest.transformed(new Matrix4f().scale(2)).deformation()).isEmpty();
    }

    private static Deformation morphed(Deformation.Target target) {
        return new Deformation(POINT, new int[4], new float[] {1, 0, 0, 0}, List.of(target));
    }

    private static Mesh meshOf(Deformation deformation) {
        return Mesh.of(POINT.with(deformation), Material.of(Color.WHITE));
    }
}
