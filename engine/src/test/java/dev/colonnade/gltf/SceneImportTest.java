package dev.colonnade.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light;
import java.nio.file.Path;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneImportTest {
    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @TempDir
    Path folder;

    private final GltfFixture file = new GltfFixture();

    @Test
    void theDefaultSceneIsListedDepthFirstWithWorldTransforms() {
        List<ModelNode> nodes = file.with("""
                scene: 1, scenes: [{nodes: [3]}, {nodes: [1, 2]}],
                nodes: [{name: 'child', translation: [1, 0, 0], children: []},
                        {name: 'same', scale: [2, 2, 2], translation: [0, 5, 0], children: [0.0]},
                        {name: 'same', rotation: [0, 0, 0, 1.0000001]}, {name: 'elsewhere'}]""").load(folder).nodes();
        assertThat(nodes).extracting(ModelNode::name).containsExactly("same", "child", "same");
        assertThat(nodes).extracting(ModelNode::parent).containsExactly(-1, 0, -1);
        assertThat(nodes.get(1).local().m30()).isEqualTo(1);
        assertThat(nodes.get(1).worldPosition()).isEqualTo(new Vector3f(2, 5, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1, 1, 1", "2, 3, 4", "-1, 1, 1"})
    void aWorldRotationIsFreeOfScaleAndMirroring(String scale) {
        ModelNode node = file.with("nodes: [{rotation: [0, 0.6, 0, 0.8], scale: [" + scale + "]}]")
                .load(folder)
                .nodes()
                .getFirst();
        assertThat(node.worldRotation().equals(new Quaternionf(0, 0.6f, 0, 0.8f), 1e-5f))
                .isTrue();
    }

    @Test
    void extrasAreReadAsPeopleWriteThem() {
        file.with(
                "nodes: [{mesh: 0, extras: {off: 0, on: 1, word: 'true', mass: ' 2.5', id: 7, both: 'node', list: [1]}}]");
        Extras extras = file.edit("/meshes/0", "extras: {both: 'mesh', collider: 'box'}")
                .load(folder)
                .nodes()
                .getFirst()
                .extras();
        assertThat(extras.flag("off")).contains(false);
        assertThat(extras.flag("on")).contains(true);
        assertThat(extras.flag("word")).contains(true);
        assertThat(extras.flag("both")).isEmpty();
        assertThat(extras.number("mass")).hasValue(2.5);
        assertThat(extras.number("list")).isEmpty();
        assertThat(extras.text("id")).contains("7");
        assertThat(extras.text("collider")).contains("box");
        assertThat(extras.asMap()).containsEntry("both", "node").containsEntry("list", List.of(1));
    }

    @Test
    void photometricLightsComeOutNearOne() {
        List<ModelNode> nodes = file.with("""
                extensions: {KHR_lights_punctual: {lights: [{type: 'directional', intensity: 2049}, {type: 'point', intensity: 5435}]}},
                scenes: [{nodes: [0, 1]}],
                nodes: [{rotation: [-0.7071, 0, 0, 0.7071], extensions: {KHR_lights_punctual: {light: 0}}},
                        {translation: [1, 2, 3], extensions: {KHR_lights_punctual: {light: 1}}}]""").load(folder).nodes();
        Light.Directional sun = (Light.Directional) nodes.get(0).light().orElseThrow();
        Light.Point lamp = (Light.Point) nodes.get(1).light().orElseThrow();
        assertThat(sun.intensity()).isCloseTo(0.955f, within(1e-3f));
        assertThat(sun.direction().distance(0, -1, 0)).isLessThan(1e-5f);
        assertThat(lamp.intensity()).isCloseTo(2.533f, within(1e-3f));
        assertThat(lamp.position()).isEqualTo(new Vector3f(1, 2, 3));
        assertThat(lamp.range()).isInfinite();
    }

    @Test
    void spotLightsAndOrthographicCamerasTakeWholeOpeningsAndHeights() {
        ModelNode node = file.with("""
                extensions: {KHR_lights_punctual: {lights: [
                    {type: 'spot', range: 9, intensity: 0, spot: {innerConeAngle: 0.25, outerConeAngle: 0.5}}]}},
                cameras: [{type: 'orthographic', orthographic: {xmag: 1, ymag: 3, znear: 0, zfar: 50}}],
                nodes: [{camera: 0, translation: [1, 2, 3], extensions: {KHR_lights_punctual: {light: 0}}}]""").load(folder).nodes().getFirst();

        assertThat(node.light().orElseThrow())
                .isEqualTo(Light.spot(new Vector3f(1, 2, 3), new Vector3f(0, 0, -1), Color.WHITE, 0, 9, 1)
                        .withInnerAngle(0.5f));
        assertThat(node.camera().orElseThrow())
                .extracting("orthoHeight", "near", "far")
                .containsExactly(6f, 0f, 50f);
        assertThat(warnings.messages()).isEmpty();
    }
}
