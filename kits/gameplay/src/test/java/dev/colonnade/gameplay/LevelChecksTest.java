package dev.colonnade.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.level.config.LevelConfig;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelChecksTest {
    @TempDir
    Path folder;

    private List<String> findings(String game, String level) {
        TestGame.write(folder, "yard.yaml", "name: Yard\n" + level);
        return TestGame.read(folder, "levels: [yard.yaml]\n" + game).check().stream()
                .map(finding -> finding.severity() + " " + finding)
                .toList();
    }

    @Test
    void missingScenesAndModelsAndAPlayerWithNoPhysicsAreFoundWithTheirLines() {
        TestGame.write(folder, "pot.glb", "");
        assertThat(findings("", """
                        scene: yrad.glb
                        objects:
                          pot: {entity: Prop, config: {url: "pot.glb#Lid"}}
                          lever: {entity: Prop, config: {url: lever.glb}}
                          ball: {entity: Npc, config: {url: spere}}
                          own: {entity: Turret, config: {url: turret.glb}}
                          bell: {entity: Bell, config: {url: bell.ogg}}
                          hero: {entity: PlayerCharacter}
                        """))
                .satisfiesExactly(
                        scene -> assertThat(scene).contains("ERROR", "yard.yaml:2", "yrad.glb"),
                        lever -> assertThat(lever).contains("ERROR", "yard.yaml:5", "lever.glb", "asset root"),
                        ball -> assertThat(ball).contains("ERROR", "yard.yaml:6", "spere", "sphere"),
                        own -> assertThat(own).contains("WARNING", "yard.yaml:7", "turret.glb"),
                        hero -> assertThat(hero).contains("WARNING", "yard.yaml:9", "physics: true"));
    }

    @Test
    void aLevelThatCodeHasBuiltJoinsTheGame() {
        GameData data = GameData.parse("flowSlots: [{id: a, level: Maze}]", AssetRoots.folder(folder));
        assertThat(data.check()).singleElement().asString().contains("unknown level 'Maze'");

        GameData whole = data.withLevels(LevelConfig.builder("Maze").build());
        try (TestGame game = TestGame.open(folder, whole, TestGame.builder(), _ -> {})) {
            game.frames(3);
            assertThat(game.simulation().name()).isEqualTo("Maze");
        }
    }

    @Test
    void playersArriveOnlyAtAnObjectASpawnPointOrANode() {
        TestGame.write(folder, "yard.gltf", """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
                 "nodes": [{"name": "Stairs"}, {"name": "Empty", "extras": {"spawn": "gate"}}]}
                """);
        assertThat(findings("""
                        flowSlots:
                          - {id: a, level: Yard, arriveAt: well}
                          - {id: b, level: Yard, arriveAt: gate}
                          - {id: c, level: Yard, arriveAt: Stairs}
                          - {id: d, level: Yard, arriveAt: Stair}
                        """, "scene: yard.gltf\nobjects: {well: {entity: Zone}}"))
                .singleElement()
                .asString()
                .contains("game.yaml:6", "'Stair'", "'Stairs'");
    }

    @Test
    void aBindingsFileIsReadWithTheGameAndMayNameTheGamesReaders() {
        TestGame.write(folder, "keys.yaml", """
                bindings:
                  - {kind: trigger, action: jump, input: {reader: pedal}}
                  - {kind: trigger, action: jupm, input: {device: {type: keyboard}, sourceType: key, sourceKey: KeyJ}}
                """);
        assertThatThrownBy(() -> TestGame.read(folder, "inputBindings: keys.yaml"))
                .hasMessageContainingAll("game.yaml:1", "keys.yaml:3", "'jump'")
                .hasMessageNotContaining("keys.yaml:2");
    }
}
