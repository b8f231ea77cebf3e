package dev.colonnade.gameplay.ground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.gameplay.Playground;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.vitals.Home;
import dev.colonnade.input.Key;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.shape.HeightField;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroundTest {
    @TempDir
    Path folder;

    @Test
    void aTopCountsUpToTheStepAboveTheFootAndACharacterNever() {
        try (Playground play = new Playground(folder, "")) {
            play.place(new Vector3(2, 1, 2), new Position(5, 0.5f, 0));
            Ground ground = play.ground();
            assertThat(ground.groundUnder(5, 0, 0.55f)).isCloseTo(1, within(1e-3f));
            assertThat(ground.groundUnder(5, 0, 0.54f)).isCloseTo(0, within(1e-3f));
            assertThat(ground.groundUnder(0, 0, 3)).isCloseTo(0, within(1e-3f));
            assertThat(ground.groundUnder(21, 0, 0)).isNaN();
        }
    }

    @Test
    void aTurnedBoxIsGroundOnlyOverItselfAndASlopeGivesItsNormalWithNoGarbage() {
        try (Playground play = new Playground(folder, "")) {
            play.place("", new Vector3(2, 0.4f, 2), new Position(5, 0.2f, 0), Rotation.aroundY((float) Math.PI / 4));
            play.place("", new Vector3(4, 0.2f, 4), new Position(-5, 2, 0), Rotation.around(0, 0, 1, 0.3f));
            Ground ground = play.ground();
            assertThat(ground.groundUnder(6.3f, 0, 0)).isCloseTo(0.4f, within(1e-3f));
            assertThat(ground.groundUnder(5.9f, 0.9f, 0)).isCloseTo(0, within(1e-3f));

            Vector3f normal = new Vector3f();
            assertThat(ground.groundUnder(-4, 0, 3, normal))
                    .isCloseTo((float) (2 + Math.tan(0.3) + 0.1 / Math.cos(0.3)), within(1e-3f));
            assertThat(normal.x).isCloseTo((float) -Math.sin(0.3), within(1e-3f));
            assertThat(Playground.garbageOf(() -> {
                        for (int i = 0; i < 200; i++) {
                            ground.groundUnder(-4, 0, 3, normal);
                            ground.groundTypeAt(-4, 0, 3, GroundType.GRASS);
                        }
                    }))
                    .isZero();
        }
    }

    @Test
    void theTypeIsTheFieldOrElseTheNameOrElseStone() {
        try (Playground play = new Playground(
                folder,
                "",
                "crate: {entity: Slab, position: {x: 3, y: 0, z: 0}}",
                "barrel: {entity: Slab, position: {x: 6, y: 0, z: 0}, config: {ground: sand}}")) {
            play.place("Old_Bridge", new Vector3(1, 1, 1), new Position(9, 0, 0), Rotation.DEFAULTS);
            play.place("Lawn", new Vector3(1, 1, 1), new Position(12, 0, 0), Rotation.DEFAULTS);
            play.ground().declare("Lawn", GroundType.GRASS);
            assertThat(IntStream.of(0, 3, 6, 9, 12, 30)
                            .mapToObj(x -> play.ground().groundTypeAt(x, 0, 0.5f, GroundType.SAND)))
                    .containsExactly(
                            GroundType.STONE,
                            GroundType.WOOD,
                            GroundType.SAND,
                            GroundType.WOOD,
                            GroundType.GRASS,
                            GroundType.SAND);
        }
    }

    @Test
    void aLandscapeGivesTerrainBiomesAndWater() {
        try (Playground play = new Playground(folder, "")) {
            Ground ground = play.ground();
            ground.setLandscape(new Landscape() {
                @Override
                public double heightAt(double x, double z) {
                    return x - 30;
                }

                @Override
                public String biomeAt(double x, double z) {
                    return z < 0 ? "red_desert" : z < 10 ? "Tundra" : "forest";
                }

                @Override
                public double waterAt(double x, double z) {
                    return x < 28 ? -2 : Double.NaN;
                }
            });
            Vector3f normal = new Vector3f();
            assertThat(ground.groundUnder(35, 0, 0, normal)).isEqualTo(5);
            assertThat(normal.x).isCloseTo(-0.7071f, within(1e-3f));
            assertThat(ground.groundUnder(10, 0, 0)).isCloseTo(0, within(1e-3f));
            assertThat(IntStream.of(-5, 5, 15).mapToObj(z -> ground.groundTypeAt(35, z, 5, GroundType.WOOD)))
                    .containsExactly(GroundType.SAND, GroundType.STONE, GroundType.GRASS);
            assertThat(ground.waterSurfaceAt(25, 0, -5)).isEqualTo(-2);
            assertThat(ground.waterSurfaceAt(29, 0, -5)).isNaN();
        }
    }

    @Test
    void waterFillsItsTurnedBoxAndFollowsItsEntity() {
        try (Playground play = new Playground(
                folder,
                "",
                "canal: {entity: WaterZone, position: {x: 50, y: 2, z: 0}, config: {rotation: {y: 0.7854}, water: {width: 20, length: 2, depth: 3}}}")) {
            Ground ground = play.ground();
            assertThat(ground.waterSurfaceAt(55, -5, 0)).isEqualTo(2);
            assertThat(ground.waterSurfaceAt(55, 5, 0)).isNaN();
            assertThat(ground.waterSurfaceAt(55, -5, -1.1f)).isNaN();
            play.simulation().set(play.simulation().find("canal"), new Position(50, 1, 0));
            play.frames(1);
            assertThat(ground.waterSurfaceAt(55, -5, 0)).isEqualTo(1);
        }
    }

    @Test
    void aPropIsJudgedByItsFileAndComesBackWhereItWasDropped() {
        writeScene("plank.gltf");
        try (Playground play = new Playground(
                folder,
                "",
                "thing: {entity: Prop, position: {x: 3, y: 4, z: 0}, config: {url: 'plank.gltf#Beach', snapY: true}}")) {
            assertThat(play.ground().groundTypeAt(4, 1, 0, GroundType.GRASS)).isEqualTo(GroundType.WOOD);
            assertThat(play.simulation()
                            .get(play.simulation().find("thing"), Home.class)
                            .y())
                    .isCloseTo(0, within(1e-3));
        }
    }

    private void writeScene(String name) {
        TestGame.write(folder, name, """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
                 "nodes": [
                   {"name": "Beach", "mesh": 0, "scale": [4, 1, 4], "extras": {"collider": "box", "ground": "sand"}},
                   {"name": "Pond", "mesh": 0, "translation": [20, 3, 0], "rotation": [0, 0.70711, 0, 0.70711], "scale": [8, 1, 1],
                    "extras": {"water": true}}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 0, 1]}],
                 "bufferViews": [{"buffer": 0, "byteLength": 36}],
                 "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAA"}]}
                """);
    }

    @Test
    void aHeightFieldWithNoLandscapeIsOfTheDefaultTypeUntilItIsDeclared() {
        try (Playground play = new Playground(folder, "")) {
            HeightField field = new HeightField(2, 8, 8, FloatBuffer.wrap(new float[] {1, 1, 1, 1}));
            play.simulation()
                    .service(Physics.class)
                    .place(StaticCollider.of(new Part("terrain", field, new Position(40, 0, 0), Rotation.DEFAULTS)));
            play.frames(1);
            Ground ground = play.ground();
            assertThat(ground.groundUnder(41, 1, 1)).isCloseTo(1, within(0.01f));
            assertThat(ground.groundTypeAt(41, 1, 1, GroundType.SAND)).isEqualTo(GroundType.SAND);

            ground.declare("terrain", GroundType.WOOD);

            assertThat(ground.groundTypeAt(41, 1, 1, GroundType.SAND)).isEqualTo(GroundType.WOOD);
        }
    }

    @Test
    void aScenesNodesDeclareTheirGroundAndWater() {
        writeScene("park.gltf");
        TestGame.write(folder, "park.yaml", "{name: Park, scene: park.gltf, physics: true}");
        try (TestGame game = TestGame.open(folder, "levels: [park.yaml]")) {
            Ground ground = game.enter("Park").service(Ground.class);
            game.frames(1);
            assertThat(ground.groundTypeAt(1, 1, 0, GroundType.GRASS)).isEqualTo(GroundType.SAND);
            assertThat(ground.waterSurfaceAt(20.5f, -7, -50)).isCloseTo(3, within(1e-3f));
            assertThat(ground.waterSurfaceAt(22, -7, 0)).isNaN();
        }
    }

    @Test
    void snapYPutsTheBottomOfTheMeshOnTheGroundFromAboveOrBelow() {
        try (Playground play = new Playground(
                folder,
                "",
                "high: {entity: Slab, position: {x: 3, y: 9, z: 0}, config: {snapY: true}}",
                "buried: {entity: Slab, position: {x: 6, y: -4, z: 0}, config: {snapY: true}}",
                "left: {entity: Slab, position: {x: 9, y: 9, z: 0}}",
                "lost: {entity: Slab, position: {x: 90, y: 9, z: 0}, config: {snapY: true}}")) {
            Simulation level = play.simulation();
            assertThat(Stream.of("high", "buried", "left", "lost")
                            .map(id -> Math.round(100
                                    * level.get(level.find(id), Position.class).y())))
                    .containsExactly(50, 50, 900, 900);
        }
    }

    @Test
    void cloudsThatLieCloserThanABodyIsHighAreJumpedThroughOneByOne() {
        String cloud =
                "cloud%d: {entity: Slab, position: {x: 0, y: %<d, z: 0}, config: {cloudPlatform: true, scale: {x: 3, y: 0.1, z: 3}}}";
        try (Playground play = new Playground(folder, "", cloud.formatted(1), cloud.formatted(2))) {
            assertThat(play.at().y()).isCloseTo(0, within(0.01f));
            assertThat(play.ground().platformGroundAt(0, 0, 0)).isNaN();
            for (int level = 1; level <= 2; level++) {
                play.game.press(Key.SPACE, 60);
                assertThat(play.at().y()).isCloseTo(level + 0.05f, within(0.01f));
                assertThat(play.ground().platformGroundAt(0, 0, play.at().y())).isCloseTo(level + 0.05f, within(1e-3f));
            }
            assertThat(play.at().x()).isCloseTo(0, within(0.01f));
        }
    }
}
