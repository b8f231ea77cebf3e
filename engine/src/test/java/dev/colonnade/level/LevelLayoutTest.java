package dev.colonnade.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.LoggedWarnings;
import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Color;
import dev.colonnade.render.Light;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelLayoutTest {
    private static final String LEVEL = "name: Test\nscene: model.gltf\n";
    private static final String SUN = """
            extensions: {KHR_lights_punctual: {lights: [{name: 'Data', type: 'directional', color: [1, 0, 0]}]}},
            nodes: [{name: 'Sun', extensions: {KHR_lights_punctual: {light: 0}}}]""";

    @RegisterExtension
    final LoggedWarnings warnings = new LoggedWarnings();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                        | ""               | 0 1 2 | 0
            visible: 1                | visible: 'true'  | 0 1 2 | 0
            visible: 0                | visible: 1       | ""    | 0
            ""                        | visible: 'false' | 0 2   | 0
            visible: '0'              | ""               | 0 1 2 | 1
            collider: 'mesh'          | collider_mesh: 1 | 0 2   | 0
            collider: 'mesh'          | collider_mesh: 0 | 0 1 2 | 0
            trigger: 'exit'           | ""               | 1 2   | 0
            lod_distances: '10'       | ""               | 0 2   | 0
            lod_distances: '1, 2.5,9' | ""               | 0     | 0
            lod_distances: 'far'      | ""               | 0 1 2 | 1
            spawn: 'start'            | ""               | ""    | 0
            """)
    void customPropertiesDecideWhatIsDrawn(String parent, String firstChild, String drawn, int warned) {
        scene("""
                nodes: [{mesh: 0, children: [1, 2], extras: {%s}},
                        {mesh: 0, translation: [1, 0, 0], extras: {%s}}, {mesh: 0, translation: [2, 0, 0]}]""".formatted(parent, firstChild));
        LevelLayout layout = load(LEVEL + (parent.contains("spawn") ? "spawns: {start: {entity: A}}" : ""));
        assertThat(layout.placements().stream()
                        .map(placement -> "" + (int) placement.world().m30())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(drawn);
        assertThat(warnings.messages()).hasSize(warned);
    }

    @Test
    void spawnPointsFollowTheScenesOrderAndKeepTheirSource() {
        scene("""
                scenes: [{nodes: [1, 2]}], nodes: [{translation: [1, 0, 0], extras: {spawn: 'b'}},
                {translation: [0, 2, 0], children: [0]}, {extras: {spawn: 1}}]""");
        LevelLayout layout = load(LEVEL + "spawns:\n  1:\n    entity: A\n  b:\n    entity: B");
        assertThat(layout.spawnPoints())
                .extracting(LevelLayout.SpawnPoint::entity)
                .containsExactly("B", "A");
        assertThat(layout.spawnPoints().getFirst().position()).isEqualTo(new Vector3f(1, 2, 0));
        assertThat(layout.spawnPoints().getFirst().source().toString()).endsWith("level.yaml:7:5");
        assertThat(layout.bounds()).isEqualTo(new Bounds(new Vector3f(), new Vector3f(1, 2, 0)));
    }

    @Test
    void unmatchedMarkersAndDefinitionsWarn() {
        scene("nodes: [{name: 'Empty', extras: {spawn: 'strat'}}]");
        assertThat(load(LEVEL + "spawns: {start: {entity: A}}").spawnPoints()).isEmpty();
        assertThat(warnings.messages())
                .satisfiesExactly(
                        marker -> assertThat(marker).contains("model.gltf: the node 'Empty'", "Did you mean 'start'?"),
                        definition -> assertThat(definition)
                                .contains("level.yaml:3:", "no node of the scene marks the spawn 'start'"));
    }

    @Test
    void createdLightsTakeTheirDefaults() {
        Vector3f down = new Vector3f(0, -1, 0);
        assertThat(load("name: A\nlights: {a: {type: hemispheric}, b: {type: directional}, c: {type: point}}")
                        .lights())
                .containsExactly(
                        new Light.Hemispheric(down, Color.WHITE, Color.BLACK, Color.WHITE, 1),
                        new Light.Directional(down, Color.WHITE, Color.WHITE, 1),
                        new Light.Point(new Vector3f(), Color.WHITE, Color.WHITE, 1, Float.POSITIVE_INFINITY));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Sun", "Data"})
    void anOverrideChangesOnlyWhatItGives(String name) {
        scene(SUN);
        assertThat(load(LEVEL + "lights: {" + name + ": {intensity: 2, specular: {r: 0, g: 0, b: 0}}}")
                        .lights())
                .containsExactly(new Light.Directional(new Vector3f(0, 0, -1), new Color(1, 0, 0), Color.BLACK, 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            sun: {intensity: 2}                 | Did you mean 'Sun'?
            Sun: {type: point}                  | its 'type' is ignored
            Sun: {position: {x: 1, y: 1, z: 1}} | its 'position' is ignored
            Sun: {angle: 1}                     | 'angle' and 'exponent' are ignored
            torch: {type: spot, angle: 1}       | 'torch' is a spot light, which is not supported
            """)
    void aLightSettingThatHasNoEffectWarns(String entry, String warning) {
        scene(SUN);
        assertThat(load(LEVEL + "lights:\n  " + entry).lights()).hasExactlyElementsOfTypes(Light.Directional.class);
        assertThat(warnings.messages()).singleElement().asString().contains("level.yaml:4:", warning);
    }

    @ParameterizedTest
    @CsvSource({"false,-1", "0,-1", "true,1", "~,1"})
    void onlyAnExplicitLeftHandedLevelIsMirrored(String rightHanded, float x) {
        scene("nodes: [{mesh: 0, translation: [5, 0, 0]}]");
        LevelLayout layout = load(
                "name: A\nlights: {a: {type: point, position: {x: 1, y: 2, z: 3}}}\nscene: {path: model.gltf, rightHanded: "
                        + rightHanded + "}");
        assertThat(((Light.Point) layout.lights().getFirst()).position()).isEqualTo(new Vector3f(x, 2, 3));
        assertThat(layout.placements().getFirst().world().m30()).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"model.gltf,1", "/model.gltf,0", "..\\model.gltf,0"})
    void theSceneIsBesideTheLevelOrAtTheRoot(String path, int placements) {
        scene("nodes: [{}]");
        new GltfFixture().write(folder.resolve("levels"));
        Asset level = GltfFixture.write(folder, "levels/a.yaml", ("name: A\nscene: " + path).getBytes(UTF_8));
        assertThat(LevelLayout.load(level).placements()).hasSize(placements);
    }

    @Test
    void aBareSceneIsALevelWithoutSpawns() {
        LevelLayout layout = LevelLayout.load(scene("nodes: [{mesh: 0, extras: {spawn: 'a'}}]"));
        assertThat(layout.name()).isEqualTo("model.gltf");
        assertThat(layout.placements()).hasSize(1);
        assertThat(warnings.messages()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "gone.glb,gone.glb: no such file",
        "a.babylon,export the scene as glTF",
        "../a.glb,leaves the asset roots"
    })
    void aBadSceneIsReportedWhereTheLevelNamesIt(String path, String cause) {
        assertThatThrownBy(() -> load("name: A\nscene: " + path))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("level.yaml:2:1: ", cause);
    }

    @Test
    void eachMistakeGivesOneError() {
        String yaml = """
                phisics: true
                spawns:
                  a: Player
                lights:
                  a: {type: piont, intensity: -1, diffuse: {r: 255, g: 0}}
                  b: {direction: {x: 0, y: 0, z: 0}}
                  c: {direction: {x: 0, y: up, z: 0}}
                """;
        assertThatThrownBy(() -> load(yaml))
                .hasMessage("""
                @:1:1: 'name' is required and must be text
                @:1:1: unknown key 'phisics'. Did you mean 'physics'?
                @:3:3: 'a' must be a mapping of keys to values, not 'Player'
                @:5:7: 'type' cannot be 'piont'. Did you mean 'point'?
                @:5:20: 'intensity' must be 0 or more, not -1
                @:5:35: 'b' is required and must be a number, such as 1.5
                @:5:45: 'r' must be from 0 to 1, not 255
                @:6:7: 'direction' must not be zero or enormous
                @:7:25: 'y' must be a number, such as 1.5, not 'up'""".replace("@", folder.resolve("level.yaml").toString()));
    }

    private Asset scene(String properties) {
        return new GltfFixture().with(properties).write(folder);
    }

    private LevelLayout load(String yaml) {
        return LevelLayout.load(GltfFixture.write(folder, "level.yaml", yaml.getBytes(UTF_8)));
    }
}
