package dev.colonnade.level.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.camera.ControlledCamera;
import dev.colonnade.camera.FreeCamera;
import dev.colonnade.camera.UniversalCamera;
import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.gltf.Model;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light;
import dev.colonnade.scene.internal.content.SceneContents;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelStageTest {
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);

    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                                             | First
            {Second: {}, a: {type: free}}                                                  | Second
            {a: {type: free}, Second: {}}                                                  | a
            {a: {type: free, active: true}, Lens: {active: true}, b: {type: free}}         | Second
            {typo: {active: true}, a: {type: free}}                                        | a
            {a: {type: geospatial}}                                                        | First
            """)
    void theActiveCameraIsTheLastMarkedOrTheFirstListedOrTheScenesFirst(String cameras, String expected) {
        LevelStage stage = stage("cameras: " + cameras);
        assertThat(stage.activeCamera()).containsSame(stage.camera(expected));
    }

    @Test
    void anOverrideChangesOnlyWhatItGivesAndTheSceneHasItAtOnce() {
        SceneContents scene = new SceneContents(new AssetManager(AssetRoots.folder(folder)));
        LevelStage stage = stage("cameras: {Second: {maxZ: 300}}");
        stage.applyTo(scene);
        assertThat(scene.camera())
                .extracting("position", "fovY", "near", "far")
                .containsExactly(new Vector3f(0, 0, 9), 0.5f, 0.25f, 300f);
        assertThat(stage.camera("Second").isControlAttached()).isTrue();
        assertThat(scene.lights()).isEqualTo(stage.lights()).hasSize(1);
        assertThatThrownBy(() -> stage.camera("Secnod")).hasMessageEndingWith("Did you mean 'Second'?");
    }

    @Test
    void everyOptionReachesItsRig() {
        LevelStage stage = LevelStage.of(LevelFiles.read(folder, LevelFiles.everyKey()), List.of());
        assertThat(stage.camera("orbit"))
                .returns(0.6f, ControlledCamera::fov)
                .returns(0.2f, ControlledCamera::minZ)
                .extracting(
                        "attachControl",
                        "target",
                        "alpha",
                        "beta",
                        "radius",
                        "radiusLimits.min",
                        "betaLimits.min",
                        "wheelPrecision")
                .containsExactly(false, new Vector3d(1, 2, 3), 0.3, 0.7, 12.0, 4.0, 0.2, 20.0);
        assertThat(stage.camera("crane"))
                .returns(90f, ControlledCamera::maxZ)
                .extracting("radiusLimits.max", "betaLimits.max", "radius", "beta")
                .containsExactly(8.0, 0.9, 8.0, 0.9);
        assertThat(stage.camera("walker"))
                .isInstanceOfSatisfying(
                        UniversalCamera.class,
                        walker -> assertThat(walker)
                                .extracting(FreeCamera::position, FreeCamera::rotation, FreeCamera::speed)
                                .containsExactly(new Vector3f(4, 5, 6), new Vector3d(0.1, 0.2, 0.3), 0.25));
        assertThat(stage.camera("globe"))
                .extracting(
                        "planetRadius",
                        "center",
                        "yaw",
                        "pitch",
                        "checkCollisions",
                        "radiusLimits.min",
                        "radiusLimits.max",
                        "pitchLimits.min",
                        "yawLimits.min")
                .containsExactly(1000.0, new Vector3d(0, 1000, 0), 0.4, 0.5, true, 5000.0, 5000.0, 0.1, -1.0);
        assertThat(stage.camera("moon"))
                .extracting("radiusLimits.max", "pitchLimits.max", "yawLimits.max")
                .containsExactly(150.0, 1.2, 2.0);
    }

    @Test
    void aLeftHandedLevelGetsTheMirrorImageOfItsViews() {
        LevelStage stage = stage("""
                scene: {path: a.glb, rightHanded: false}
                cameras:
                  a: {type: free, position: {x: 1, y: 2, z: 3}, rotation: {x: 0.5, y: 0.25, z: 0}}
                  b: {type: arcRotate, alpha: 0, beta: 1.5708, target: {x: 1, y: 0, z: 0}}
                  c: {type: free, position: {x: 0, y: 0, z: -5}}
                """);
        Vector3f downAndRight = new Vector3f(0, 0, 1).rotateX(0.5f).rotateY(0.25f);
        assertThat(stage.camera("a").position()).isEqualTo(new Vector3f(-1, 2, 3));
        assertThat(forward(stage.camera("a")).distance(downAndRight.mul(-1, 1, 1)))
                .isLessThan(1e-5f);
        assertThat(stage.camera("b").position().distance(-11, 0, 0)).isLessThan(1e-3f);
        assertThat(forward(stage.camera("c")).distance(0, 0, 1)).isLessThan(1e-5f);
    }

    @Test
    void aLensAtOddsWithTheScenesIsAnErrorWithItsPlace() {
        assertThatThrownBy(() -> stage("cameras: {First: {maxZ: 0.1}}"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("a.yaml:2:11: the camera 'First'", "near 0.25 and far 0.1");
    }

    @Test
    void createdLightsTakeTheirDefaultsAndFollowTheScenes() {
        assertThat(stage("lights: {a: {type: hemispheric}, b: {type: directional}, c: {type: point}}")
                        .lights())
                .hasSize(4)
                .endsWith(
                        Light.hemispheric(DOWN, Color.WHITE, Color.BLACK, 1),
                        Light.directional(DOWN, Color.WHITE, 1),
                        Light.point(new Vector3f(), Color.WHITE, 1, Float.POSITIVE_INFINITY));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Sun", "Data"})
    void aLightsOverrideChangesOnlyWhatItGives(String name) {
        assertThat(stage("lights: {" + name + ": {intensity: 2, specular: {r: 0, g: 0, b: 0}}}")
                        .lights())
                .containsExactly(Light.directional(new Vector3f(0, 0, -1), new Color(1, 0, 0), 2)
                        .withSpecular(Color.BLACK));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            lights: {sun: {intensity: 2}}                 | Did you mean 'Sun'?
            lights: {Sun: {type: point}}                  | its 'type' is ignored
            lights: {Sun: {position: {x: 1, y: 1, z: 1}}} | its 'position' is ignored
            lights: {Sun: {angle: 1}}                     | its 'angle' is ignored
            lights: {a: {type: rectarea, range: 1}}       | 'a' is a rectarea light, so its 'range' is ignored
            lights: {a: {type: spot, innerAngle: 2}}      | wider than its 'angle'
            cameras: {First: {orthoHeight: 2, maxZ: 9, fov: 1}} | has no use for its 'fov'
            cameras: {Frist: {fov: 1}}                    | Did you mean 'First'?
            cameras: {First: {type: arcRotate}}           | its 'type' is ignored
            cameras: {a: {type: geospatial}}              | needs a 'planetRadius'
            cameras: {a: {type: free, alpha: 1}}          | has no use for its 'alpha'
            cameras: {First: {checkCollisions: true}}     | has no use for its 'checkCollisions'
            """)
    void aSettingThatHasNoEffectWarns(String yaml, String warning) {
        stage(yaml);
        assertThat(warnings.messages()).singleElement().asString().contains("a.yaml:2:", warning);
    }

    private static Vector3f forward(ControlledCamera camera) {
        return camera.camera().rotation().transform(new Vector3f(0, 0, -1));
    }

    private LevelStage stage(String yaml) {
        Asset scene = new GltfFixture().with("""
                extensions: {KHR_lights_punctual: {lights: [{name: 'Data', type: 'directional', color: [1, 0, 0]}]}},
                cameras: [{type: 'perspective', perspective: {yfov: 1, znear: 0.25}},
                          {type: 'perspective', name: 'Lens', perspective: {yfov: 0.5, znear: 0.25, zfar: 50}}],
                scenes: [{nodes: [0, 1, 2]}],
                nodes: [{name: 'First', camera: 0}, {name: 'Second', camera: 1, translation: [0, 0, 9]},
                        {name: 'Sun', extensions: {KHR_lights_punctual: {light: 0}}}]""").write(folder);
        return LevelStage.of(
                LevelFiles.read(folder, "name: A\n" + yaml), Model.load(scene).nodes());
    }
}
