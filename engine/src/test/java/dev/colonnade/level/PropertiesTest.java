package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.audio.SoundConfig;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.internal.property.Collider;
import dev.colonnade.level.internal.property.NodeSound;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.render.Camera;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.internal.draw.SceneFrames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.assertj.core.groups.Tuple;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PropertiesTest extends LevelFixture {
    private static final String FAMILY = """
            nodes: [{name: 'Parent', mesh: 0, children: [1, 2], extras: {%s}},
                    {mesh: 0, translation: [1, 0, 0], extras: {%s}}, {mesh: 0, translation: [2, 0, 0]}]""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                         | ""               | 0 1 2 | ""
            visible: 1                 | visible: 'true'  | 0 1 2 | ""
            visible: 0                 | visible: 1       | ""    | ""
            ""                         | visible: 'false' | 0 2   | ""
            visible: '0'               | ""               | 0 1 2 | stays visible
            collider: 'mesh'           | collider_mesh: 1 | 0 2   | Add 'physics: true'
            collider: 'mesh'           | collider_mesh: 0 | 0 1 2 | Add 'physics: true'
            collider: 'none'           | ""               | 0 1 2 | ""
            collider: 'cube'           | ""               | 0 1 2 | it takes box, sphere, mesh or none
            occlusion: 'strict'        | ""               | 0 1 2 | ""
            occlusion: true            | ""               | 0 1 2 | it takes optimistic or strict
            trigger: 'exit'            | ""               | 1 2   | ""
            trigger: ''                | ""               | 1 2   | must be a name
            sound: 3                   | ""               | 0 1 2 | it takes the path of a file
            sound: '../../a.ogg'       | ""               | 0 1 2 | leaves the asset roots
            lod_distances: 10          | ""               | 0 2   | ""
            lod_distances: '8, 9.5,20' | ""               | 0     | ""
            lod_distances: 'far'       | ""               | 0 1 2 | like 10,25,50
            lod_distances: '20,10'     | ""               | 0 1 2 | rising distances
            lod_screen_sizes: '0.1,0.3' | ""              | 0 1 2 | falling shares
            lod_screen_sizes: 0.1, lod_distances: 10 | "" | 0 2   | keep one of them
            unheard_of: 1              | ""               | 0 1 2 | ""
            """)
    void theStandardOnesDecideWhatIsDrawnAndWarnOfBadValues(String parent, String child, String drawn, String warning) {
        game.play(FAMILY.formatted(parent, child), "");

        assertThat(drawn()).isEqualTo(drawn);
        assertThat(warnings.messages())
                .hasSize(warning.isEmpty() ? 0 : 1)
                .allMatch(message -> message.contains(warning));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", entity: 'statue'"})
    void levelsOfDetailFollowTheCameraAndLeaveTheStateAlone(String marker) {
        game.play(
                FAMILY.formatted("lod_distances: '10,25,50'" + marker, ""),
                marker.isEmpty() ? "" : "entities: {statue: {entity: Gate}}");
        long hash = simulation().stateHash();
        List<String> seen = new ArrayList<>();

        for (float distance : new float[] {9.9f, 10.1f, 24, 26, 51, 3}) {
            engine.scene().setCamera(Camera.lookingAt(new Vector3f(0.5f, 0.5f, distance), new Vector3f()));
            seen.add(drawn());
        }

        assertThat(seen).containsExactly("0", "1", "1", "2", "", "0");
        assertThat(simulation().stateHash()).isEqualTo(hash);
    }

    @Test
    void anEntityKeepsItsOtherMeshesWhileOneSwitches() {
        game.play(FAMILY.formatted("lod_distances: '10', entity: 'statue'", ""), "entities: {statue: {entity: Gate}}");
        assertThat(drawn()).isEqualTo("0 2");

        simulation().set(game.all(Playground.Gate.class)[0], new Position(0, 0, -50));
        assertThat(drawn()).isEqualTo("1 2");
    }

    @Test
    void collidersAndSoundsAreKeptWithTheirNodesAsPeopleTypeThem() {
        SceneNode node = parentWith("""
                collider: ' Box', collider_motion: 'dynamic', collider_mass: '4.5',
                sound: 'hum.ogg', sound_volume: '0.5', sound_loop: 0, sound_distance: -1""");

        assertThat(node.attachment(Collider.class))
                .contains(new Collider(Collider.Kind.BOX, Motion.DYNAMIC, 4.5f, List.of(node)));
        SoundConfig hum = SoundConfig.of("/Test/hum.ogg")
                .withVolume(0.5f)
                .withSpatial(true)
                .withChannel("ambient");
        assertThat(node.attachment(NodeSound.class)).contains(new NodeSound(hum, true));
        assertThat(warnings.messages().getFirst()).contains("the node 'Parent' has sound_distance '-1'");
    }

    @Test
    void anUnknownMotionGivesAStaticBody() {
        SceneNode node = parentWith("collider: 'sphere', collider_motion: 'floating', collider_mass: 3");

        assertThat(node.attachment(Collider.class))
                .contains(new Collider(Collider.Kind.SPHERE, Motion.STATIC, 3, List.of(node)));
        assertThat(warnings.messages().getFirst()).contains("is static", "'floating'");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"collider: 'mesh',needs triangles", "trigger: 'a',has no mesh", "lod_distances: 5,has no mesh"})
    void whatNeedsAMeshSaysSoOfAnEmptyNode(String property, String message) {
        game.play("nodes: [{name: 'Empty', extras: {" + property + "}}]", "");

        assertThat(warnings.messages()).singleElement().asString().contains("the node 'Empty'", message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", entity: 'statue'"})
    void screenSizesAndOcclusionReachTheMesh(String marker) {
        game.play(
                FAMILY.formatted("lod_screen_sizes: [0.5], occlusion: 'Strict'" + marker, ""),
                marker.isEmpty() ? "" : "entities: {statue: {entity: Gate}}");

        Mesh mesh = new SceneFrames(simulation()).frame(1).meshes().getFirst();

        assertThat(mesh.occlusion()).isEqualTo(Mesh.Occlusion.STRICT);
        assertThat(mesh.details())
                .extracting("measure", "limit")
                .containsExactly(Tuple.tuple(Mesh.Measure.SCREEN_SIZE, 0.5f));
        assertThat(mesh.details().getFirst().parts())
                .hasSameSizeAs(mesh.parts())
                .isNotEqualTo(mesh.parts());
        assertThat(warnings.messages()).isEmpty();
    }

    @Test
    void anEntityThatMixesBothMeasuresKeepsTheFirstAndWarns() {
        game.play("""
                nodes: [{name: 'Hall', children: [1, 2], extras: {entity: 'hall'}},
                        {mesh: 0, extras: {lod_distances: 1}},
                        {mesh: 0, translation: [2, 0, 0], extras: {lod_screen_sizes: 0.5}}]""", "entities: {hall: {entity: Gate}}");

        assertThat(drawn()).isEqualTo("2");
        assertThat(warnings.messages())
                .singleElement()
                .asString()
                .contains("'Hall'", "both by distance and by screen size");
    }

    @Test
    void withoutPhysicsCollidersBuildNothingAndOneWarningSaysSo() {
        game.play(FAMILY.formatted("collider: 'box'", "collider: 'box', collider_motion: 'dynamic'"), "");
        engine.fixedFrame();

        assertThat(simulation().service(Physics.class).colliders()).isEmpty();
        assertThat(simulation().entityCount()).isZero();
        assertThat(warnings.messages()).singleElement().asString().contains("'Test'", "Add 'physics: true'");
    }

    @Test
    void aSceneThatIsOnlyShownIsNotAskedForPhysics() {
        game.define("Test", FAMILY.formatted("collider: 'box'", ""), "");
        levels.register(LevelConfig.builder("Shown").scene("Test/model.gltf").build());

        assertThat(game.go(Transition.to("Shown")).scenery().placedMeshes()).isEqualTo(3);
        assertThat(warnings.messages()).isEmpty();
    }

    @Test
    void aStandardPropertyWithNoHandlerWarns() {
        levels.propertyHandlers().unregister("visible");
        parentWith("visible: false, mine: 1");

        assertThat(drawn()).isEqualTo("0 1 2");
        assertThat(warnings.messages())
                .singleElement()
                .asString()
                .contains("the node 'Parent'", "'visible'", "no handler");

        levels.propertyHandlers().clear();
        assertThat(levels.propertyHandlers().asMap()).isEmpty();
        levels.propertyHandlers().registerStandard();
        assertThat(levels.propertyHandlers().asMap())
                .containsOnlyKeys(
                        "collider",
                        "echo",
                        "lod_distances",
                        "lod_screen_sizes",
                        "occlusion",
                        "sound",
                        "trigger",
                        "visible");
    }

    @Test
    void aHandlerThatThrowsIsLoggedAndTheWalkGoesOn() {
        levels.propertyHandlers().register("fuse", (node, value, _) -> {
            if (node.name().equals("Parent")) {
                throw new IllegalStateException("burnt at " + value);
            }
            node.hide();
        });
        game.play(FAMILY.formatted("fuse: 3, trigger: 'a'", "fuse: 1"), "");

        assertThat(drawn()).isEqualTo("2");
        assertThat(warnings.messages())
                .singleElement()
                .asString()
                .contains("the node 'Parent'", "'fuse'", "burnt at 3");
    }

    @Test
    void asynchronousHandlersOverlapAndEndInOrderBeforeAnythingSpawns() {
        Map<Object, CompletableFuture<String>> work =
                Map.of(1, new CompletableFuture<>(), 2, new CompletableFuture<>());
        List<String> results = new ArrayList<>();
        levels.propertyHandlers().register("slow", (node, value, context) -> {
            int number = ((Number) value).intValue();
            context.await(
                    work.get(number),
                    result ->
                            results.add(result + " with " + context.simulation().entityCount()));
            context.await(CompletableFuture.failedFuture(new IOException("lost " + number)), _ -> node.hide());
            if (number == 2) {
                work.get(2).complete("second");
                engine.execute(() -> work.get(1).complete("first"));
            }
        });

        game.play(FAMILY.formatted("slow: 1, entity: 'door'", "slow: 2"), "entities: {door: {entity: Gate}}");

        assertThat(results).containsExactly("first with 0", "second with 0");
        assertThat(drawn()).isEqualTo("0 1 2");
        assertThat(warnings.messages())
                .satisfiesExactly(
                        first -> assertThat(first).contains("'slow'", "lost 1"),
                        second -> assertThat(second).contains("lost 2"));
    }

    @Test
    void misuseIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> levels.propertyHandlers().register("spawn", (_, _, _) -> {}))
                .withMessageContaining("is a marker");
        assertThatIllegalStateException()
                .isThrownBy(parentWith("")::hide)
                .withMessageContaining("in the scene already");
    }

    private SceneNode parentWith(String properties) {
        return game.play(FAMILY.formatted(properties, ""), "").nodes().all().getFirst();
    }

    private String drawn() {
        return game.drawnAlongX().stream().map(x -> "" + x.intValue()).collect(Collectors.joining(" "));
    }
}
