package dev.colonnade.level.config;

import static dev.colonnade.level.config.LevelFiles.errors;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.Asset;
import dev.colonnade.ecs.Json;
import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.mesh.Color;
import dev.colonnade.physics.debug.DebugCollider;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Fog;
import dev.colonnade.render.Outline;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.PostProcessing.Bloom;
import dev.colonnade.render.PostProcessing.ChromaticAberration;
import dev.colonnade.render.PostProcessing.Grain;
import dev.colonnade.render.PostProcessing.Sharpen;
import dev.colonnade.render.PostProcessing.Ssao;
import dev.colonnade.render.PostProcessing.ToneMapping;
import dev.colonnade.render.PostProcessing.Vignette;
import dev.colonnade.render.PostProcessing.Volumetric;
import dev.colonnade.render.Shadows;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelConfigTest {
    @TempDir
    Path folder;

    @Test
    void everyKeyReachesItsPlace() {
        LevelConfig level = read(LevelFiles.everyKey());
        assertThat(level.name()).isEqualTo("Keep");
        assertThat(level.levelClass().orElseThrow().value()).isEqualTo("siege");
        assertThat(level.fixedStepDuration().orElseThrow()).isEqualTo(0.02);
        assertThat(level.scene().orElseThrow().value()).isEqualTo("/levels/keep.glb");
        assertThat(level.scene().orElseThrow().source().toString()).endsWith("a.yaml:5:10");
        assertThat(level.config()).isEqualTo(Json.parse("{\"waves\": 3}"));
        assertThat(level.physics().orElseThrow().gravity()).isEqualTo(new Vector3f(1, -2, 3));
        assertThat(level.preload()).containsExactly("/props.glb#a/../b", "/horn.ogg");
        assertThat(level.environment().orElseThrow())
                .extracting("ibl.value", "iblResolution", "strength", "skybox.value", "skyboxSize", "rotation")
                .containsExactly("/levels/dusk.hdr", 64, 2f, "/levels/dusk.png", 300f, 0.5f);
        assertThat(level.spawns().get("gate"))
                .extracting("entity.value", "displayName", "tags", "debugCollider")
                .containsExactly(
                        "Guard",
                        "Old Tom",
                        List.of("awake"),
                        DebugCollider.colored(new Color(1, 0, 0.5f)).without("Helmet"));
        assertThat(level.entities().get("well").tags()).isEmpty();
        assertThat(level.lights().get("torch").settings().values()).containsExactly(15f, 0.5f, 0.25f, 6f, 2f, 3f);
        assertThat(level.sounds().get("wind"))
                .extracting("url.value", "channel.value", "loop", "autoplay", "volume")
                .containsExactly("/levels/wind.ogg", "ambient", true, true, 0.5f);
        assertThat(level.postProcessing().orElseThrow())
                .isEqualTo(PostProcessing.NONE
                        .withExposure(1.5f)
                        .withToneMapping(ToneMapping.REINHARD)
                        .withBloom(new Bloom(0.1f, 0.2f, 0.3f, 16))
                        .withSsao(new Ssao(3, 4, 0.5f))
                        .withChromaticAberration(new ChromaticAberration(2))
                        .withGrain(new Grain(5, true))
                        .withVignette(new Vignette(2, 0.25f, new Color(0.5f, 0, 0)))
                        .withSharpen(new Sharpen(0.6f, 0.7f))
                        .withVolumetric(new Volumetric(0.2f, 0.1f)));
        assertThat(level.shadows().orElseThrow())
                .isEqualTo(Shadows.SINGLE
                        .withCascades(2)
                        .withDistance(25)
                        .withMapSize(512)
                        .withSoft(false)
                        .withSpotLights(1));
        assertThat(level.fog().orElseThrow()).isEqualTo(new Fog.Linear(new Color(0.5f, 0.5f, 1), 0.0005f, 9000));
        assertThat(level.background().orElseThrow()).isEqualTo(new Color(0, 0.25f, 0));
        assertThat(level.antialias().orElseThrow()).isEqualTo(2);
        assertThat(level.clustering().orElseThrow()).isEqualTo(new Clustering(8, 4, 2, 30));
        assertThat(level.outlines()).containsExactly(entry("chosen", new Outline(new Color(0, 1, 0), 3, 0.5f)));
    }

    @Test
    void emptySectionsAreLeftOut() {
        String sections =
                LevelFiles.everyKey().replaceAll("(?m)^(?!name)(\\w+:).*", "$1").replaceAll("(?m)^ .*", "");
        assertThat(read(sections))
                .usingRecursiveComparison()
                .ignoringFields("file")
                .isEqualTo(LevelConfig.builder("Keep").build());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aLevelSavedOnWindowsIsTheSameLevel(String charset) {
        String clean = LevelFiles.everyKey();
        String saved = "\uFEFF"
                + clean.replace("\n", "  \r\n")
                        .replace("../props", "..\\props")
                        .replace("volume: 0.5", "volume: '5e-1'");
        String expected = LevelFiles.content(read(clean));
        Asset file = GltfFixture.write(folder, "levels/a.yaml", saved.getBytes(Charset.forName(charset)));
        assertThat(LevelFiles.content(LevelConfig.read(file))).isEqualTo(expected);
    }

    @Test
    void definitionsCanShareKeysThroughAnchors() {
        LevelConfig level = read("""
                name: 1.10
                spawns:
                  no: &guard {entity: Guard, tags: [on, Y, 010], config: &stats {health: 1e3, armed: true}}
                  chief: {<<: *guard, config: {<<: *stats, armed: false}}
                """);
        assertThat(level.name()).isEqualTo("1.10");
        assertThat(level.spawns()).containsOnlyKeys("no", "chief");
        assertThat(level.spawns().get("chief").tags().orElseThrow()).containsExactly("on", "Y", "010");
        assertThat(level.spawns().get("chief").config()).hasToString("{\"health\":1000.0,\"armed\":false}");
    }

    @Test
    void theGamesDataHasTheTypesThatItLooksLikeOrThoseThatTheGameAsksFor() {
        LevelConfig level = read("name: A\nconfig: {a: [no, 010, 1.10, '7', 7, -.5, True, ~, 1e999], version: 1.10}");
        assertThat(level.config().get("a")).hasToString("[\"no\",\"010\",1.1,\"7\",7,-0.5,true,null,\"1e999\"]");

        String version =
                level.configData().read(data -> data.entries().getLast().value().text());
        assertThat(version).isEqualTo("1.10");
        assertThat(errors(() ->
                        level.configData().read(data -> data.map().get("a").flag())))
                .containsExactly(
                        "2:10: 'a' must be true or false, not a list",
                        "2:59: unknown key 'version'. Expected one of: a.");
    }

    @ParameterizedTest
    @CsvSource({"1/60,60", "1 / 50,50", "0.125,8"})
    void aStepMayBeAFraction(String typed, int stepsASecond) {
        assertThat(read("name: A\nfixedStepDuration: " + typed)
                        .fixedStepDuration()
                        .orElseThrow())
                .isEqualTo(1.0 / stepsASecond);
    }

    @Test
    void shortFormsStandForTheirLongOnes() {
        assertThat(read("name: A\nphysics: true").physics().orElseThrow().gravity())
                .isEqualTo(new Vector3f(0, -9.81f, 0));
        assertThat(read("name: A\nphysics: no").physics()).isEmpty();
        assertThat(read("name: A\nshadows: true\nantialias: on"))
                .extracting("shadows", "antialias")
                .containsExactly(Optional.of(Shadows.CASCADED), Optional.of(4));
        assertThat(read("name: A\nshadows: off\nantialias: false"))
                .extracting("shadows", "antialias")
                .containsExactly(Optional.of(Shadows.OFF), Optional.of(1));
        assertThat(read("name: A\nclustering: {enabled: false}").clustering()).isEmpty();
        assertThat(debugCollider("false")).isNull();
        assertThat(debugCollider("true")).isEqualTo(DebugCollider.ALL);
        assertThat(debugCollider("no")).isEqualTo(DebugCollider.only("no"));
        assertThat(debugCollider("{color: '#FF8000'}")
                        .state()
                        .debugCollider()
                        .get("color")
                        .get("g")
                        .asDouble())
                .isCloseTo(0.2159, within(1e-4));
        assertThat(debugCollider("{nodes: {head: '#ff0000', shield: false}}"))
                .isEqualTo(DebugCollider.ALL.with("head", new Color(1, 0, 0)).without("shield"));
    }

    @Test
    void eachMistakeGivesOneErrorWithItsPlace() {
        assertThat(errors(() -> read("""
                        name: A
                        fixedStepDuration: 1/0
                        config: [1]
                        preload: [../../a.glb#b, 'C:\\a.ogg']
                        environment: {ibl: a.jpg, iblResolution: 2.5}
                        cameras:
                          a: {fov: 60, minZ: 5, maxZ: 4, pitchMin: 1, pitchMax: 0.5}
                        sounds: {a: {volume: 0,5}}
                        postProcessing: {bloom: true, tonemap: {operator: ace}}
                        name: B
                        """)))
                .containsExactly(
                        "2:1: 'fixedStepDuration' must be within the range of a float, not 1/0",
                        "3:1: 'config' must be a mapping of keys to values, not a list",
                        "4:11: 'preload' is refused: the path '../../a.glb' leaves the asset roots",
                        "4:26: 'preload' is refused: the path 'C:\\a.ogg' names a drive; use a path inside the asset roots",
                        "5:15: 'ibl' must be a file that ends in one of: .hdr .env",
                        "5:27: 'iblResolution' must be a whole number from 1 to 8192, not '2.5'",
                        "7:7: 'fov' must be more than 0 and less than pi radians, not 60",
                        "7:25: 'maxZ' must be more than 'minZ', or 0 for no limit",
                        "7:47: 'pitchMax' must not be less than 'pitchMin'",
                        "8:10: 'url' is required and must be text",
                        "8:24: unknown key '5'. Expected one of: url, channel, loop, autoplay, volume.",
                        "9:18: 'bloom' must be a mapping of keys to values, not 'true'",
                        "9:41: 'operator' cannot be 'ace'. Did you mean 'aces'?",
                        "10:1: duplicate key 'name', first given on line 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            fog: {color: {r: 1, g: 1, b: 1}}                     | 'fog' needs an 'end' or a 'density'
            fog: {color: {r: 1, g: 1, b: 1}, start: 5, end: 5}   | 'end' must be more than 'start'
            fog: {color: {r: 1, g: 1, b: 1}, end: 5, density: 1} | 'density' cannot go with 'start' or 'end'
            antialias: 3                                         | 1, 2, 4 or 8 samples, not 3
            shadows: {mode: cascade}                             | Did you mean 'cascaded'?
            """)
    void anImpossiblePictureIsRefused(String yaml, String error) {
        assertThat(errors(() -> read("name: A\n" + yaml)))
                .singleElement()
                .asString()
                .startsWith("2:")
                .contains(error);
    }

    @Test
    void theLimitsHoldInTheGamesOwnDataToo() {
        String bomb = IntStream.range(1, 30)
                .mapToObj(i -> "  k%d: &k%d [*k%d, *k%d, *k%d]\n".formatted(i, i, i - 1, i - 1, i - 1))
                .collect(Collectors.joining("", "name: A\nconfig:\n  k0: &k0 []\n", ""));
        assertThatThrownBy(() -> read(bomb)).hasMessageContaining("over the limit of 1000000 keys and values");
        assertThatThrownBy(() -> read("name: A\nconfig: " + "{a: ".repeat(100_000)))
                .hasMessageContaining("limit of 64 levels");
    }

    @Test
    void codeIsHeldToTheSameRanges() {
        assertThatThrownBy(() -> CameraConfig.override().with(CameraConfig.Setting.MIN_Z, 0))
                .hasMessage("'minZ' must be more than 0, not 0.0");
        assertThatThrownBy(() -> CameraConfig.override().with(CameraConfig.Vector.TARGET, Double.NaN, 1, 0))
                .hasMessageStartingWith("'target' must");
        assertThatThrownBy(() -> LevelSoundConfig.of("a.ogg").withVolume(2)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> LightConfig.override().withDirection(0, 0, 0))
                .hasMessageContaining("must not be zero");
        assertThatThrownBy(() -> LevelConfig.builder("a").fixedStepDuration(-1).build())
                .hasMessageContaining("more than 0");
        assertThat(errors(() -> read("name: A\nfixedStepDuration: 60")))
                .containsExactly("2:1: 'fixedStepDuration' must be more than 0 and at most 10 seconds, not 60");
    }

    private DebugCollider debugCollider(String value) {
        return read("name: A\nspawns: {a: {entity: A, debugCollider: " + value + "}}")
                .spawns()
                .get("a")
                .debugCollider()
                .orElse(null);
    }

    private LevelConfig read(String yaml) {
        return LevelFiles.read(folder, yaml);
    }
}
