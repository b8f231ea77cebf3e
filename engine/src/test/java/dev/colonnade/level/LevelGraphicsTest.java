package dev.colonnade.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Environment;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Light;
import dev.colonnade.render.Outline;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.Shadows;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelGraphicsTest extends LevelFixture {
    @Test
    void eachKeyActsOnTheLevelsOwnScene() {
        GameLevel level = game.play("", """
                shadows: {mode: single}
                fog: {color: {r: 1, g: 1, b: 1}, density: 0.5}
                background: {r: 1, g: 1, b: 1}
                antialias: 8
                clustering: {enabled: true}
                postProcessing: {renderer: frameGraph, exposure: 2, bloom: {}}
                outlines: {chosen: {}}""");

        assertThat(level.scene().graphics())
                .extracting("shadows", "fog", "samples", "clustering", "postProcessing")
                .containsExactly(
                        Shadows.SINGLE,
                        Optional.of(new Fog.Exponential(Color.WHITE, 0.5f)),
                        8,
                        Optional.of(Clustering.DEFAULTS),
                        PostProcessing.NONE.withExposure(2).withBloom(PostProcessing.Bloom.DEFAULTS));
        assertThat(level.scene().background()).isEqualTo(Color.WHITE);
        assertThat(level.outlines().style("chosen")).isEqualTo(Outline.DEFAULTS);
        assertThat(warnings.messages()).isEmpty();

        game.define("Plain", "", "");
        assertThat(game.go(Transition.to("Plain")).scene().graphics())
                .usingRecursiveComparison()
                .isEqualTo(new Graphics());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ibl: a.hdr                | a.hdr | none
            skybox: a.hdr             | a.hdr | a.hdr
            skybox: b.ENV             | b.ENV | b.ENV
            skybox: c.jpg             | none  | c.jpg
            ibl: b.ENV, skybox: a.hdr | b.ENV | a.hdr
            """)
    void theEnvironmentsFilesDecideWhatLightsAndWhatIsSeen(String keys, String light, String sky) {
        Stream.of("a.hdr", "b.ENV", "c.jpg")
                .forEach(name -> GltfFixture.write(folder, "Test/" + name, name.getBytes(UTF_8)));

        Environment environment = game.play(
                        "", "environment: {iblResolution: 8, strength: 2, skyboxSize: 30, rotation: 1, " + keys + "}")
                .scene()
                .graphics()
                .environment();

        assertThat(Stream.of(environment.light().orElse(null), environment.sky().orElse(null))
                        .map(image -> image == null
                                ? "none"
                                : UTF_8.decode(image.encoded()).toString()))
                .containsExactly(light, sky);
        assertThat(Objects.equals(environment.light(), environment.sky())).isEqualTo(light.equals(sky));
        assertThat(environment)
                .extracting("resolution", "strength", "skySize", "rotation")
                .containsExactly(8, 2f, 30f, 1f);
    }

    @Test
    void aMissingImageWarnsOnceWithItsLineAndTheLevelLoads() {
        GameLevel level = game.play("", "environment:\n  skybox: gone.hdr");

        assertThat(level.scene().graphics().environment())
                .extracting("light", "sky")
                .containsOnly(Optional.empty());
        assertThat(warnings.messages()).singleElement().asString().contains("level.yaml:5:3", "gone.hdr: no such file");
    }

    @Test
    void spotAndAreaLightsAreCreatedAndAnOverrideKeepsWhatItLeavesOut() {
        GameLevel level = game.play("""
                extensions: {KHR_lights_punctual: {lights: [{type: 'spot', range: 9, spot: {innerConeAngle: 0.25, outerConeAngle: 0.5}}]}},
                nodes: [{name: 'Lamp', extensions: {KHR_lights_punctual: {light: 0}}}]""", """
                lights:
                  Lamp: {intensity: 3, exponent: 5}
                  torch: {type: spot, range: 4, angle: 3.1416, innerAngle: 1}
                  window: {type: rectarea, width: 2, position: {x: 1, y: 2, z: 3}}""");

        Vector3f down = new Vector3f(0, -1, 0);
        Color white = Color.WHITE;
        assertThat(level.scene().lights())
                .containsExactly(
                        Light.spot(new Vector3f(), new Vector3f(0, 0, -1), white, 3, 9, 1)
                                .withInnerAngle(0.5f)
                                .withExponent(5),
                        Light.spot(new Vector3f(), down, white, 1, 4, (float) Math.PI)
                                .withInnerAngle(1),
                        Light.rectArea(new Vector3f(1, 2, 3), down, white, 1, 2, 1));
        assertThat(warnings.messages()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                 | 6 | 0 | 50
            {orthoHeight: 2}                   | 2 | 0 | 50
            {orthoHeight: 0, minZ: 1, maxZ: 0} | 0 | 1 | Infinity
            """)
    void theScenesOrthographicCameraCanBeOverridden(String keys, float height, float near, float far) {
        GameLevel level = game.play(
                "cameras: [{type: 'orthographic', orthographic: {ymag: 3, znear: 0, zfar: 50}}], nodes: [{name: 'Top', camera: 0}]",
                "cameras: {Top: " + keys + "}");

        assertThat(level.scene().camera())
                .extracting("orthoHeight", "near", "far")
                .containsExactly(height, near, far);
    }
}
