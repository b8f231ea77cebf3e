package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetException;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.Drawn;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.Visibility;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Snapshot;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkersTest extends LevelFixture {
    private static final String DOORS = "entities: {door: {entity: Gate}}";

    /** Two nodes of one name, the second with a child. */
    private static final String TWINS = """
            scenes: [{nodes: [0, 1]}],
            nodes: [{name: 'Door', mesh: 0, translation: [1, 0, 0], extras: {entity: 'door'}},
                    {name: 'Door', mesh: 0, translation: [10, 0, 0], children: [2], extras: {entity: 'door'}},
                    {name: 'Handle', mesh: 0, translation: [2, 0, 0]}]""";

    @Test
    void aSpawnPointGivesItsWorldPoseButNotItsScaleAndIsNotDrawn() {
        game.play("""
                nodes: [{translation: [5, 0, 0], rotation: [0, 1, 0, 0], scale: [2, 2, 2], children: [1]},
                        {mesh: 0, translation: [1, 1, 0], children: [2], extras: {spawn: 'start'}}, {mesh: 0}]""", "spawns: {start: {entity: Hero, displayName: Ada, tags: [brave], config: {stamina: '9'}}}");

        long hero = game.all(Playground.Hero.class)[0];
        assertThat(simulation().get(hero, Position.class)).isEqualTo(new Position(3, 2, 0));
        assertThat(Math.abs(simulation().get(hero, Rotation.class).y())).isEqualTo(1);
        assertThat(simulation().get(hero, Scale.class)).isEqualTo(Scale.DEFAULTS);
        assertThat(simulation().state(hero).toString())
                .contains("\"displayName\":\"Ada\"", "\"stamina\":9", "brave")
                .doesNotContain("nodeName");
        assertThat(game.drawnAlongX()).containsExactly(2.5f);
    }

    @Test
    void spawnPointsComeFirstAndEachKindFollowsTheDefaultScene() {
        Level level = game.play("""
                scene: 1, scenes: [{nodes: [4]}, {nodes: [3, 1, 2]}],
                nodes: [{extras: {spawn: 'b'}}, {children: [0]}, {extras: {spawn: 1}}, {extras: {entity: 'door'}},
                        {extras: {spawn: 'b'}}]""", "spawns: {1: {entity: Hero}, b: {entity: Referee}}\n" + DOORS);

        assertThat(Arrays.stream(level.spawnedEntities())
                        .mapToObj(entity -> simulation().classOf(entity).getSimpleName()))
                .containsExactly("Referee", "Hero", "Gate");
    }

    @Test
    void anEntityDrawsMovesAndTakesAwayItsNodeWithTheChildren() {
        game.play(TWINS, DOORS);
        long[] doors = game.all(Playground.Gate.class);

        assertThat(simulation().state(doors[1]).toString()).contains("\"nodeName\":\"Door\",\"nodeOccurrence\":1");
        assertThat(game.drawnAlongX()).containsExactly(1f, 10f, 12f);
        simulation().set(doors[1], new Position(20, 0, 0));
        assertThat(game.drawnAlongX()).containsExactly(1f, 20f, 22f);
        simulation().despawn(doors[1]);
        assertThat(game.drawnAlongX()).containsExactly(1f);
    }

    @Test
    void afterARestoreEachHasItsOwnNodeAndADespawnedOneStaysAway() {
        GameLevel level = game.play(TWINS, DOORS);
        long[] doors = level.spawnedEntities();
        simulation().despawn(doors[0]);
        simulation().set(doors[1], new Position(20, 0, 0));

        game.reload();

        assertThat(game.drawnAlongX()).containsExactly(20f, 22f);
        assertThat(levels.current().orElseThrow().spawnedEntities()).containsExactly(doors[1]);
        assertThat(level.nodes()
                        .find(simulation().get(doors[1], AdoptedNode.class))
                        .orElseThrow()
                        .children())
                .extracting(SceneNode::name)
                .containsExactly("Handle");
    }

    @Test
    void aRollbackBringsTheNodeBack() {
        game.play(TWINS, DOORS);
        Snapshot before = simulation().snapshot();
        simulation().despawn(game.all(Playground.Gate.class)[1]);
        assertThat(game.drawnAlongX()).hasSize(1);

        simulation().restore(before);

        assertThat(game.drawnAlongX()).containsExactly(1f, 10f, 12f);
    }

    @Test
    void anEntityWhoseNodeIsGoneFromTheFileIsDrawnAsItsClass() {
        game.play(TWINS, DOORS);
        Runnable load = game.save();
        levels.await(levels.unloadCurrent());
        game.define("Test", "nodes: [{name: 'Door', mesh: 0, extras: {entity: 'door'}}]", DOORS);

        load.run();

        assertThat(game.drawnAlongX()).containsExactly(1f, 9.5f);
    }

    @Test
    void aMarkerUnderAnotherIsItsChild() {
        game.play("""
                nodes: [{mesh: 0, translation: [10, 0, 0], scale: [2, 2, 2], children: [1], extras: {entity: 'door'}},
                        {translation: [1, 0, 0], children: [2]}, {mesh: 0, translation: [1, 0, 0], extras: {entity: 'door'}}]""", DOORS);
        long[] doors = game.all(Playground.Gate.class);

        assertThat(simulation().parentOf(doors[1])).isEqualTo(doors[0]);
        assertThat(game.drawnAlongX()).containsExactly(10f, 14f);
        simulation().set(doors[0], new Position(0, 0, 0));
        assertThat(game.drawnAlongX()).containsExactly(0f, 4f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[2, 3, 4]", "[-1, 1, 1]", "[1, -2, 0.5]", "[-1, -1, -1]"})
    void anAdoptedNodeLooksAsAuthoredThoughItIsMirroredOrSheared(String scale) {
        GameLevel level = game.play("""
                nodes: [{scale: %s, translation: [1, 2, 3], children: [1]},
                        {name: 'Door', mesh: 0, rotation: [0.1, 0.2, 0.3, 0.9], extras: {entity: 'door'}}]""".formatted(scale), DOORS);
        SceneNode node = level.nodes().named("Door").getFirst();
        Drawn drawn = Drawn.in(new SceneFrames(simulation()).frame(1)).getFirst();

        Bounds seen = drawn.mesh()
                .parts()
                .getFirst()
                .geometry()
                .transformed(drawn.current())
                .bounds()
                .orElseThrow();
        Bounds authored = node.mesh()
                .orElseThrow()
                .parts()
                .getFirst()
                .geometry()
                .transformed(node.world())
                .bounds()
                .orElseThrow();
        assertThat(seen.min().distance(authored.min()) + seen.max().distance(authored.max()))
                .isLessThan(1e-4f);
    }

    @Test
    void nodesThatLookAlikeShareAMeshWhichLogicSeesToo() {
        game.play("""
                scenes: [{nodes: [0, 1]}],
                nodes: [{name: 'a', children: [2], extras: {entity: 'door'}}, {name: 'b', translation: [7, 0, 0], children: [3], extras: {entity: 'door'}},
                        {mesh: 0, translation: [1, 0, 0]}, {mesh: 0, translation: [1, 0, 0]}]""", DOORS);
        EntityMeshes meshes = simulation().service(EntityMeshes.class);
        long[] doors = game.all(Playground.Gate.class);

        assertThat(meshes.meshOf(doors[0]).orElseThrow())
                .isSameAs(meshes.meshOf(doors[1]).orElseThrow());
        assertThat(meshes.meshOf(doors[0])
                        .orElseThrow()
                        .parts()
                        .getFirst()
                        .geometry()
                        .triangleCount())
                .isEqualTo(1);
    }

    @Test
    void aHiddenNodeGivesAnEntityThatCanBeShown() {
        game.play("nodes: [{mesh: 0, extras: {entity: 'door', visible: 0}}]", DOORS);
        assertThat(game.drawnAlongX()).isEmpty();

        simulation().set(game.all(Playground.Gate.class)[0], new Visibility(true));
        assertThat(game.drawnAlongX()).containsExactly(0f);
    }

    @Test
    void aMarkerOnTheMeshCountsForItsNode() {
        game.play("meshes: [{primitives: [{attributes: {POSITION: 0}}], extras: {entity: 'door'}}]", DOORS);

        assertThat(game.all(Playground.Gate.class)).hasSize(1);
    }

    @Test
    void unmatchedMarkersAndDefinitionsWarn() {
        game.play("nodes: [{name: 'Empty', mesh: 0, extras: {entity: 'dor'}}]", DOORS);

        assertThat(game.drawnAlongX()).hasSize(1);
        assertThat(warnings.messages())
                .satisfiesExactly(
                        marker -> assertThat(marker).contains("model.gltf: the node 'Empty'", "Did you mean 'door'?"),
                        definition -> assertThat(definition)
                                .contains("level.yaml:4:", "no node of the scene marks the entity 'door'"));
    }

    @Test
    void allDefinitionsThatDoNotFitAreNamedAtOnce() {
        assertThatThrownBy(
                        () -> game.play(
                                "scenes: [{nodes: [0, 1, 2]}], nodes: [{extras: {spawn: 'a'}}, {extras: {spawn: 'b'}}, {extras: {entity: 'c'}}]",
                                "spawns:\n  a: {entity: Heor}\n  b: {entity: Hero, config: {stamnia: 1}}\nentities: {c: {entity: Referee}}"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll(
                        "level.yaml:5:",
                        "Did you mean 'Hero'?",
                        "level.yaml:6:",
                        "stamnia",
                        "Referee cannot adopt a node");
        assertThat(levels.loaded()).isEmpty();
    }
}
