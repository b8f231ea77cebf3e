package dev.colonnade.gltf;

import static dev.colonnade.gltf.PosedMesh.assertAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Skeleton;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationImportTest {
    private static final String LIFT =
            "samplers: [{input: 1, output: 2}], channels: [{sampler: 0, target: {node: %d, path: 'translation'}}]";

    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @TempDir
    Path folder;

    @Test
    void aFileWithNothingThatMovesHasNoRig() {
        assertThat(mesh(new GltfFixture(), "").rig()).isEmpty();
    }

    @Test
    void aNodeCarriesThoseUnderItAndLeavesTheOthers() {
        Mesh mesh = mesh(
                lifting(0)
                        .with(
                                "scenes: [{nodes: [0, 2]}], nodes: [{children: [1]}, {mesh: 0, scale: [-2, 1, 1]}, {mesh: 0}]"),
                "");

        assertAt(PosedMesh.vertex(mesh, 0, 1, "lift", 1), -2, 2, 0);
        assertThat(mesh.parts().get(1).geometry().deformation()).isEmpty();
    }

    @Test
    void aNodeThatHasNoSizeAtRestCanGrow() {
        GltfFixture file = lifting(0)
                .with("nodes: [{mesh: 0, scale: [0, 0, 0]}]")
                .edit("/animations/0/channels/0/target", "path: 'scale'");

        assertAt(PosedMesh.vertex(mesh(file, ""), 0, 2, "lift", 2), 0, 4, 0);
    }

    @Test
    void oneNodeOfAFileMovesAroundItsOwnOriginAndWhatIsAboveItStaysAtRest() {
        GltfFixture file = lifting(1)
                .with("nodes: [{children: [1], translation: [7, 0, 0], scale: [3, 3, 3]}, {name: 'lid', mesh: 0}]")
                .with("animations: [{name: 'lift', " + LIFT.formatted(1) + "}, {name: 'above', " + LIFT.formatted(0)
                        + "}]");

        Mesh lid = mesh(file, "#lid");

        assertThat(lid.rig().orElseThrow().clips()).map(Object::toString).containsExactly("lift");
        assertAt(PosedMesh.vertex(lid, 0, 1, "lift", 1), 3, 6, 0);
    }

    @Test
    void aSkinFollowsItsJointsByTheirWeightsAndNotItsOwnNode() {
        GltfFixture file = lifting(2)
                .with(
                        "scenes: [{nodes: [0, 1, 2]}], nodes: [{mesh: 0, skin: 0, translation: [9, 9, 9]}, {}, {}], skins: [{joints: [1, 2]}]")
                .primitive("attributes: {POSITION: 0, JOINTS_0: 3, WEIGHTS_0: 4, JOINTS_1: 5, WEIGHTS_1: 6}")
                .floats("VEC4", new float[12])
                .floats("VEC4", 1, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0)
                .floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
                .floats("VEC4", 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0);

        Mesh mesh = mesh(file, "");

        assertAt(PosedMesh.vertex(mesh, 0, 0, "lift", 2), 0, 0, 0);
        assertAt(PosedMesh.vertex(mesh, 0, 1, "lift", 2), 1, 1, 0);
        // No joint holds the last vertex, so it stays with its node.
        assertAt(PosedMesh.vertex(mesh, 0, 2, "lift", 2), 9, 10, 9);
    }

    @Test
    void eachMorphTargetHasItsOwnNamedWeight() {
        GltfFixture file = new GltfFixture()
                .primitive("attributes: {POSITION: 0}, targets: [{POSITION: 1}, {POSITION: 2}]")
                .edit("/meshes/0", "extras: {targetNames: ['smile']}, weights: [0, 0.5]")
                .with("nodes: [{name: 'Head', mesh: 0}]")
                .floats("VEC3", 8, 0, 0, 0, 0, 0, 0, 0, 0)
                .floats("VEC3", 0, 0, 4, 0, 0, 0, 0, 0, 0)
                .floats("SCALAR", 0, 1)
                .floats("SCALAR", 0, 1, 0.5f, 0)
                .with(
                        "animations: [{name: 'talk', samplers: [{input: 3, output: 4}], channels: [{sampler: 0, target: {node: 0, path: 'weights'}}]}]");

        Mesh mesh = mesh(file, "");

        assertThat(mesh.rig().orElseThrow().skeleton().morphs())
                .containsExactly(new Skeleton.Morph("Head.smile", 0), new Skeleton.Morph("Head.1", 0.5f));
        assertAt(PosedMesh.vertex(mesh, 0, 0, "talk", 0.25f), 1, 0, 3);
        // The face tilts with the second target, from +Z to (4, 4, 1) normalized.
        FloatBuffer tilt = mesh.parts()
                .getFirst()
                .geometry()
                .deformation()
                .orElseThrow()
                .targets()
                .get(1)
                .normals();
        assertThat(tilt.get(0)).isCloseTo(4 / (float) Math.sqrt(33), within(1e-5f));
    }

    @Test
    void clipsWithNoNameOrTheSameNameCanBeToldApart() {
        String lift = LIFT.formatted(0);
        GltfFixture file =
                lifting(0).with("animations: [{%s}, {name: 'a', %s}, {name: 'a', %s}]".formatted(lift, lift, lift));

        assertThat(mesh(file, "").rig().orElseThrow().clips())
                .map(Object::toString)
                .containsExactly("animation_0", "a", "a_2");
    }

    @Test
    void keysThatRunBackwardsAreLeftOutWithAWarning() {
        Mesh mesh = mesh(lifting(0).floats("SCALAR", 2, 1).edit("/animations/0/samplers/0", "input: 3"), "");

        assertThat(mesh.rig()).isEmpty();
        assertThat(warnings.messages())
                .singleElement()
                .asString()
                .contains("model.gltf: animations[0].samplers[0]: is left out", "key 1 is at 1.0");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "samplers/0 | interpolation: 'SMOOTH' | animations[0].samplers[0].interpolation: must be STEP, LINEAR or CUBICSPLINE",
                "samplers/0 | output: 1 | animations[0].samplers[0].output: needs a VEC3 accessor",
                "channels/0 | sampler: 4 | animations[0].channels[0].sampler: the index 4 is out of range",
                "channels/0/target | node: 9 | animations[0].channels[0].target.node: the index 9 is out of range"
            })
    void aMalformedAnimationIsRefusedWithItsPlace(String part, String edit, String message) {
        assertThatThrownBy(() -> lifting(0).edit("/animations/0/" + part, edit).load(folder))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("model.gltf: " + message);
    }

    /** Its clip raises a node by 4 m in 2 s. */
    private static GltfFixture lifting(int node) {
        return new GltfFixture()
                .floats("SCALAR", 0, 2)
                .floats("VEC3", 0, 0, 0, 0, 4, 0)
                .with("animations: [{name: 'lift', " + LIFT.formatted(node) + "}]");
    }

    private Mesh mesh(GltfFixture file, String node) {
        file.write(folder);
        return PosedMesh.load(folder, "model.gltf" + node);
    }
}
