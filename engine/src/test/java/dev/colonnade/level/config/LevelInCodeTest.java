package dev.colonnade.level.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.audio.echo.Room;
import dev.colonnade.mesh.Color;
import dev.colonnade.physics.debug.DebugCollider;
import dev.colonnade.scene.MaterialOverride;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.yaml.YamlData;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a level file can say, code can say too. */
class LevelInCodeTest {
    private static final Color RED = new Color(1, 0, 0);
    private static final Color GREEN = new Color(0, 1, 0);

    @TempDir
    Path folder;

    @Test
    void echoAreasAndMaterials() {
        MaterialOverrides matte = MaterialOverrides.of(
                "Iron", MaterialOverride.NONE.withRoughness(1).withEmissive(Color.WHITE));
        LevelConfig level = LevelFiles.read(folder, """
                name: Keep
                echoAreas: {crypt: {room: cave, position: {x: 1, y: 2, z: 3}, size: {x: 4, y: 5, z: 6}}}
                spawns: {gate: {entity: Guard, materialOverrides: {Iron: {roughness: 1, emissive: {r: 1, g: 1, b: 1}}}}}
                """);

        assertThat(start().echoArea("crypt", EchoAreaConfig.of(Room.CAVE, Place.at(1, 2, 3), 4, 5, 6))
                        .build()
                        .echoAreas())
                .isEqualTo(level.echoAreas());
        assertThat(EntityDefinition.of("Guard")
                        .withMaterialOverrides(matte)
                        .withTags("a")
                        .materialOverrides())
                .isEqualTo(level.spawns().get("gate").materialOverrides());
    }

    @Test
    void entitiesAndTheirPlaces() {
        EntityDefinition guard = EntityDefinition.of("Guard")
                .withId("tom")
                .withDisplayName("Old Tom")
                .withTags("awake")
                .with("health", 7)
                .withDebugCollider(DebugCollider.ALL);
        assertSame(
                start().spawn("gate", guard)
                        .object(
                                "bell",
                                EntityDefinition.of("Bell"),
                                Place.ofNode("Tower").withPosition(1, 2, 3))
                        .physics(PhysicsConfig.DEFAULTS.withGravity(1, -2, 3)),
                """
                spawns:
                  gate: {entity: Guard, id: tom, displayName: Old Tom, tags: [awake], config: {health: 7}, debugCollider: true}
                objects: {bell: {entity: Bell, node: Tower, position: {x: 1, y: 2, z: 3}}}
                physics: {gravity: {x: 1, y: -2, z: 3}}
                """);
    }

    @Test
    void camerasAndLights() {
        CameraConfig globe = CameraConfig.of(CameraConfig.Type.GEOSPATIAL)
                .withActive(true)
                .withAttachControl(false)
                .withCheckCollisions(true);
        LightConfig torch = LightConfig.of(LightConfig.Type.SPOT)
                .withDiffuse(RED)
                .withSpecular(GREEN)
                .withGroundColor(Color.BLACK)
                .withPosition(7, 8, 9)
                .with(LightConfig.Setting.RANGE, 15);
        assertSame(start().camera("globe", globe).light("torch", torch), """
                cameras: {globe: {type: geospatial, active: true, attachControl: false, checkCollisions: true}}
                lights:
                  torch:
                    type: spot
                    diffuse: {r: 1, g: 0, b: 0}
                    specular: {r: 0, g: 1, b: 0}
                    groundColor: {r: 0, g: 0, b: 0}
                    position: {x: 7, y: 8, z: 9}
                    range: 15
                """);
    }

    @Test
    void files() {
        EnvironmentConfig dusk = EnvironmentConfig.DEFAULTS
                .withIbl("/a.hdr")
                .withIblResolution(64)
                .withStrength(2)
                .withSkybox("/a.png")
                .withSkyboxSize(300)
                .withRotation(0.5f);
        LevelSoundConfig wind =
                LevelSoundConfig.of("/a.ogg").withChannel("ambient").withVolume(0.5f);
        assertSame(
                start().preload("/a.glb")
                        .environment(dusk)
                        .sound("loops", wind.withLoop(true))
                        .sound("starts", wind.withAutoplay(true)),
                """
                preload: [/a.glb]
                environment: {ibl: /a.hdr, iblResolution: 64, strength: 2, skybox: /a.png, skyboxSize: 300, rotation: 0.5}
                sounds:
                  loops: {url: /a.ogg, channel: ambient, volume: 0.5, loop: true}
                  starts: {url: /a.ogg, channel: ambient, volume: 0.5, autoplay: true}
                """);
    }

    @Test
    void graphics() {
        LevelConfig keep = LevelFiles.read(folder, LevelFiles.everyKey());
        LevelConfig copy = start().postProcessing(keep.postProcessing().orElseThrow())
                .clustering(keep.clustering().orElseThrow())
                .shadows(keep.shadows().orElseThrow())
                .fog(keep.fog().orElseThrow())
                .background(keep.background().orElseThrow())
                .antialias(keep.antialias().orElseThrow())
                .characterDetail(keep.characterDetail().orElseThrow())
                .generatesDetail(false)
                .outline("chosen", keep.outlines().get("chosen"))
                .build();

        assertThat(copy)
                .usingRecursiveComparison()
                .comparingOnlyFields(
                        "postProcessing",
                        "clustering",
                        "shadows",
                        "fog",
                        "background",
                        "antialias",
                        "characterDetail",
                        "generatesDetail",
                        "outlines")
                .isEqualTo(keep);
    }

    private static LevelConfigBuilder start() {
        return LevelConfig.builder("Keep");
    }

    private void assertSame(LevelConfigBuilder code, String yaml) {
        assertThat(code.build())
                .usingRecursiveComparison()
                .ignoringFieldsOfTypes(SourcePosition.class)
                .ignoringFieldsMatchingRegexes("(.*\\.)?file")
                .withEqualsForType(YamlData::equals, YamlData.class)
                .isEqualTo(LevelFiles.read(folder, "name: Keep\n" + yaml));
    }
}
