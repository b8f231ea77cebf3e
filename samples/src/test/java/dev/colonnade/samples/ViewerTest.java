package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewerTest {
    private static final Path ASSETS = Path.of("assets");
    private static final Path ARENA = ASSETS.resolve("arena.yaml");
    private static final List<Vector3f> SPAWNS =
            List.of(new Vector3f(0, 1, 7), new Vector3f(-6, 0, -6), new Vector3f(3, 0.5f, 2));

    @TempDir
    Path folder;

    @Test
    void theArenaSpawnsItsEntitiesAtTheirMarkers() throws IOException {
        JsonNode entities =
                Outcome.of("play --no-render --frames 1 --dump", ARENA).json().get("entities");

        assertThat(entities.findValuesAsText("name"))
                .containsExactly("PlayerEntity", "EnemyEntity", "EnemyEntity", "CrateEntity", "DoorEntity");
        assertThat(entities.findValuesAsText("nodeName")).containsExactly("Crate", "Door");
        assertThat(entities.at("/0/state/displayName").asText()).isEqualTo("Hero");
        assertThat(entities.at("/0/state/health").asInt()).isEqualTo(80);
        assertThat(entities.at("/4/state/locked").asBoolean()).isTrue();
        for (int i = 0; i < SPAWNS.size(); i++) {
            JsonNode at = entities.get(i).at("/state/position");
            assertThat(SPAWNS.get(i)
                            .distance(
                                    at.get("x").floatValue(),
                                    at.get("y").floatValue(),
                                    at.get("z").floatValue()))
                    .isLessThan(0.01f);
        }
        assertThat(entities.at("/2/state/rotation/y").asDouble()).isCloseTo(0.9239, within(1e-4));
    }

    @Test
    @EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
    void inspectListsAModelsClipsAndPlayLoopsOne() throws IOException {
        Path fox = Path.of(System.getProperty("colonnade.corpus"), "models/Fox/Fox.glb");
        JsonNode clips = Outcome.of("inspect", fox).json().get("clipSeconds");

        JsonNode played = Outcome.of("play --no-render --frames 60 --dump --clip walk", fox)
                .json();

        assertThat(clips.fieldNames()).toIterable().containsExactly("Survey", "Walk", "Run");
        assertThat(played.at("/entities/0/state/clipPlayback/seconds").asDouble())
                .isCloseTo(1 % clips.get("Walk").asDouble(), within(1e-3));
        Outcome.of("play --no-render --clip Wlak", fox).assertRefused(1, "Wlak", "Walk");
        Outcome.of("play --no-render --clip Walk", ARENA).assertRefused(1, "--clip is for a glTF file");
    }

    @Test
    void loadingShowsOnStandardErrorAndEndsOnOneHashDrawnOrNot() throws IOException {
        Outcome plain = Outcome.of("play --no-render --frames 3 --events level:* --report -", ARENA);

        assertThat(plain.err()).contains("Loading Arena:   0%", "Loading Arena: 100%");
        assertThat(plain.json().findValuesAsText("type"))
                .startsWith("level:transition:start")
                .endsWith("level:transition:complete");
        Outcome.assumeRendering();
        assertThat(Outcome.of("play --headless --size 32x18 --frames 3 --report -", ARENA)
                        .json()
                        .get("stateHash"))
                .isEqualTo(plain.json().get("stateHash"));
    }

    @Test
    void theArenaIsDrawnThroughItsCameraWithItsEntitiesAndNotItsHiddenMeshes() throws IOException {
        BufferedImage picture = draw(ARENA);

        Color player = seenAt(picture, SPAWNS.get(0));
        assertThat(player.getBlue()).isGreaterThan(2 * player.getRed());
        for (Vector3f spawn : SPAWNS.subList(1, 3)) {
            Color enemy = seenAt(picture, new Vector3f(0, 0.3f, 0).add(spawn));
            assertThat(enemy.getRed()).isGreaterThan(2 * enemy.getBlue());
        }
        Color floor = seenAt(picture, new Vector3f(-3, 0, 1));
        Color hiddenBlock = seenAt(picture, new Vector3f(0, 0.5f, 0));
        assertThat(hiddenBlock.getGreen()).isCloseTo(floor.getGreen(), within(8));
        assertThat(hiddenBlock.getRed()).isCloseTo(floor.getRed(), within(8));
    }

    @Test
    void blendersPhotometricLightsMixSensiblyWithALightOfIntensityOne() throws IOException {
        Vector3f floor = new Vector3f(-3, 0, 1);
        Vector3f underTheLamp = new Vector3f(3.5f, 0, 3.5f);
        BufferedImage blender = draw(level(""));
        int mixed = seenAt(draw(level("lights: {fill: {type: directional, intensity: 1}}")), floor)
                .getGreen();

        assertThat(seenAt(blender, floor).getGreen()).isBetween(90, 190);
        assertThat(seenAt(blender, underTheLamp).getRed())
                .isBetween(seenAt(blender, floor).getRed() + 10, 240);
        assertThat(mixed).isBetween(seenAt(blender, floor).getGreen() + 30, 240);
    }

    @Test
    void aBareModelIsShownWholeAndLit() throws IOException {
        BufferedImage picture = draw(ASSETS.resolve("arena.glb"));

        int background = picture.getRGB(0, 0);
        assertThat(picture.getRGB(0, picture.getHeight() - 1, picture.getWidth(), 1, null, 0, picture.getWidth()))
                .containsOnly(background);
        assertThat(new Color(picture.getRGB(160, 90)).getGreen()).isGreaterThan(80);
    }

    @Test
    void inspectPrintsAModelsFactsAndALevelsSpawns() throws IOException {
        JsonNode model = Outcome.of("inspect", ASSETS.resolve("arena.glb")).json();

        assertThat(List.of("nodes", "meshes", "meshInstances", "triangles", "skins", "animations", "cameras", "lights"))
                .extracting(key -> model.get(key).asInt())
                .containsExactly(23, 15, 15, 1684, 0, 0, 1, 2);
        assertThat(model.at("/boundsMin/0").asDouble()).isCloseTo(-10.25, within(1e-4));
        assertThat(model.at("/boundsMax/1").asDouble()).isCloseTo(4, within(1e-4));
        assertThat(Outcome.of("inspect", ARENA).json().get("spawns")).hasSize(3);
    }

    @Test
    void inspectChecksAGameFileAndItsLevels() throws IOException {
        Files.writeString(folder.resolve("yard.yaml"), "name: Yard");
        Path game = Files.writeString(
                folder.resolve("game.yaml"), "levels: [yard.yaml]\nflowSlots: [{id: one, level: Yard}]");
        assertThat(Outcome.of("inspect", game).json().get("slots")).hasToString("[\"one\"]");

        Files.writeString(game, "levels: [yard.yaml]\nflowSlots: [{id: one, level: Yadr}]");
        Outcome wrong = Outcome.of("inspect", game);
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(wrong.err()).contains("game.yaml:2:23: unknown level 'Yadr'. Did you mean 'Yard'?");
        assertThat(wrong.out()).contains("\"errors\" : 1", "unknownName");
    }

    @Test
    void aLevelMayLieOutsideTheAssetRootThatItsSceneIsIn() throws IOException {
        Path level = Files.writeString(folder.resolve("my level.yaml"), "name: Far\nscene: /arena.glb\n");

        assertThat(Outcome.of("inspect --assets", ASSETS, level)
                        .json()
                        .get("placedMeshes")
                        .asInt())
                .isPositive();
        Outcome.of("inspect", level).assertRefused(1, "my level.yaml:2:1", "arena.glb");
    }

    @Test
    void unknownEntityClassesAreAllNamedWithTheirPlaces() throws IOException {
        Path level = level("""
                spawns:
                  player_start: {entity: PlayerEntty}
                  enemy_patrol: {entity: Dragon}
                """);

        assertThat(Outcome.of("inspect", level).err()).contains("warning: ", "'PlayerEntty'", "'Dragon'");
        Outcome.of("play --no-render", level)
                .assertRefused(1, "level.yaml:4:18", "'PlayerEntty'", "PlayerEntity", "level.yaml:5:18", "'Dragon'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"play --no-render", "inspect"})
    void aMissingOrMalformedFileIsNamedWithTheCause(String command) throws IOException {
        byte[] arena = Files.readAllBytes(ASSETS.resolve("arena.glb"));
        Path cut = Files.write(folder.resolve("cut.glb"), Arrays.copyOf(arena, 5000));

        Outcome.of(command, folder.resolve("gone.yaml")).assertRefused(1, "gone.yaml: no such file");
        Outcome.of(command, folder).assertRefused(1, "is a folder");
        Outcome.of(command, cut).assertRefused(1, "cut.glb", "5000");
        Outcome.of(command, level("ligths: {}")).assertRefused(1, "level.yaml:3:1", "ligths", "lights");
        Outcome.of(command, Files.writeString(folder.resolve("notes.txt"), "hi"))
                .assertRefused(1, "notes.txt: is neither a level");
        Outcome.of(command).assertRefused(2, "FILE");
    }

    @Test
    void inspectGivesATerrainsExtentRegionsAndPlants() throws IOException {
        Path level = Files.writeString(folder.resolve("land.yaml"), """
                name: Land
                terrain: { size: [64, 32], baseHeight: 5, amplitude: 0, props: [] }
                biomeRegions:
                  - { id: mesa, biome: desert, size: 10, blend: 0, baseHeight: 9, amplitude: 0, props: [{ type: rock, density: 1 }] }
                """);

        JsonNode terrain = Outcome.of("inspect", level).json().get("terrain");

        assertThat(terrain.get("boundsMin")).hasToString("[-32.0,5.0,-16.0]");
        assertThat(terrain.get("boundsMax")).hasToString("[32.0,9.0,16.0]");
        assertThat(terrain.at("/regions/1/biome").asText()).isEqualTo("desert");
        assertThat(terrain.at("/regions/1/props/rock/placed").asInt())
                .isPositive()
                .isEqualTo(terrain.get("plants").asInt());
    }

    @Test
    void aBareTerrainIsSeenByDayFromAboveItsGround() throws IOException {
        String level = "name: Bare\nterrain: { size: 64, baseHeight: 50, props: [] }\nboundary: { horizonLand: false }";
        BufferedImage picture = draw(Files.writeString(folder.resolve("bare.yaml"), level));

        Color ground = new Color(picture.getRGB(160, 175));
        assertThat(ground.getGreen()).isGreaterThan(Math.max(60, ground.getBlue()));
        assertThat(new Color(picture.getRGB(160, 5)).getBlue()).isGreaterThan(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "water: { sea: { level: -5 } }\nobjects: { box: { entity: PropEntity } }",
                "sky: { drawn: false }\nobjects: { box: { entity: PropEntity } }",
                "space: { stars: false, bodies: { io: { style: ice, radius: 50, resolution: 32, position: { x: 900 } } } }"
            })
    void anOutdoorLevelWithNoLightOfItsOwnIsLit(String keys) throws IOException {
        BufferedImage picture = draw(Files.writeString(folder.resolve("dark.yaml"), "name: Dark\n" + keys));

        assertThat(new Color(picture.getRGB(160, 90)).getRed()).isGreaterThan(70);
    }

    private Path level(String rest) throws IOException {
        Files.write(folder.resolve("arena.glb"), Files.readAllBytes(ASSETS.resolve("arena.glb")));
        return Files.writeString(folder.resolve("level.yaml"), "name: Test\nscene: arena.glb\n" + rest);
    }

    private BufferedImage draw(Path file) throws IOException {
        Outcome.assumeRendering();
        Path png = folder.resolve("frame.png");
        JsonNode report = Outcome.of(
                        "play --headless --validate --frames 3 --size 320x180 --report - --screenshot", png, file)
                .json();
        assertThat(report.get("validationErrors").asInt(-1)).isZero();
        return ImageIO.read(png.toFile());
    }

    /** The pixel at which the arena's Blender camera sees a point. */
    private static Color seenAt(BufferedImage picture, Vector3f point) {
        Vector3f screen = new Matrix4f()
                .perspective(0.693955f, 16f / 9, 0.1f, 200)
                .rotate(new Quaternionf(-0.3256f, 0, 0, 0.9455f).conjugate())
                .translate(0, -16, -20)
                .transformProject(point, new Vector3f());
        return new Color(picture.getRGB(
                (int) ((1 + screen.x) / 2 * picture.getWidth()), (int) ((1 - screen.y) / 2 * picture.getHeight())));
    }
}
