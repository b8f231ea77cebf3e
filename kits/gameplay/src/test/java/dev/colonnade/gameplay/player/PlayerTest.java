package dev.colonnade.gameplay.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.animation.Animations;
import dev.colonnade.animation.AnimatorOps;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.Cue;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Playground;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.entity.PlayerCharacter;
import dev.colonnade.gameplay.hud.Warnings;
import dev.colonnade.gameplay.player.internal.config.Emote;
import dev.colonnade.gameplay.player.internal.config.MovementConfig;
import dev.colonnade.gameplay.player.internal.config.PlayerAnimationConfig;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.player.internal.config.PlayerModel;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.Home;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.gameplay.vitals.VitalsEditor;
import dev.colonnade.input.Binding;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.Transition;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.body.Stride;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.render.Tint;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.rig.Track;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerTest {
    @TempDir
    Path folder;

    /** A rigged box whose clips each last half a second. */
    private static MeshSource puppet(String... clips) {
        Track nod = new Track(
                0, Track.Property.TRANSLATION, Track.Interpolation.LINEAR, new float[] {0, 0.5f}, new float[6]);
        Rig rig = new Rig(
                new Skeleton(List.of(Bone.at("body", -1, 0, 0, 0)), List.of()),
                List.of(),
                Stream.of(clips).map(name -> new Clip(name, List.of(nod))).toList());
        return assets -> MeshConfig.of("box").load(assets).withRig(rig);
    }

    private TestGame stage(PlayerConfig config) {
        TestGame game = TestGame.open(folder, TestGame.dataOf(config), Simulation.builder("test"), _ -> {});
        game.simulation()
                .service(Physics.class)
                .place(StaticCollider.of(Part.at(new Shape.Box(40, 1, 40), 0, -0.5f, 0)));
        return game;
    }

    private static String playing(TestGame game, long player) {
        return game.simulation()
                .service(Animations.class)
                .nameOf(game.simulation().get(player, ClipPlayback.class).clip())
                .orElseThrow();
    }

    @Test
    void theMouseAndTheRightStickTurnItAndItWalksWhereItLooks() {
        try (Playground play = new Playground(folder, "")) {
            play.devices().mouseMovement(200, -100);
            play.frames(1);
            assertThat(play.get(Aim.class).yaw()).isCloseTo(-0.5f, within(1e-5f));
            assertThat(play.get(Aim.class).pitch()).isCloseTo(0, within(1e-5f));

            play.devices().gamepadConnected(0, "pad");
            play.devices().gamepadAxis(0, GamepadAxis.RIGHT_X, 1);
            play.frames(20);
            assertThat(play.get(Aim.class).yaw()).isCloseTo(-1.5f, within(1e-4f));
            play.devices().gamepadAxis(0, GamepadAxis.RIGHT_X, 0);
            play.devices().gamepadAxis(0, GamepadAxis.LEFT_Y, -0.575f);
            play.devices().gamepadButton(0, GamepadButton.SOUTH, 1);
            play.frames(20);
            assertThat(play.get(Stride.class).x()).isCloseTo(1.5f * (float) Math.sin(1.5), within(1e-3f));
            assertThat(play.at().y()).isGreaterThan(1);
        }
    }

    @Test
    void lookSettingsScaleTheBindings() {
        try (Playground play = new Playground(folder, "player: {camera: {modes: [firstPerson]}}")) {
            InputRouter input = play.game.engine.input();
            new LookSettings(3, true).applyTo(input);
            new LookSettings(2, true).applyTo(input);
            play.frames(1);
            play.devices().mouseMovement(100, 100);
            play.frames(1);
            assertThat(play.get(Aim.class).yaw()).isCloseTo(-0.5f, within(1e-5f));
            assertThat(play.get(Aim.class).pitch()).isCloseTo(0.5f, within(1e-5f));
            assertThat(LookSettings.of(input)).isEqualTo(new LookSettings(2, true));
        }
    }

    @Test
    void aBindingsFileReplacesOnlyTheActionsThatItBinds() {
        TestGame.write(folder, "keys.yaml", """
                actions: [{name: whistle, type: digital}]
                bindings:
                  - {kind: trigger, action: jump, input: {device: {type: keyboard}, sourceType: key, sourceKey: KeyJ}}
                  - {kind: trigger, action: whistle, input: {device: {type: keyboard}, sourceType: key, sourceKey: KeyH}}
                """);
        try (TestGame game = TestGame.open(folder, "inputBindings: keys.yaml")) {
            InputRouter input = game.engine.input();
            assertThat(input.bindings(Controls.JUMP)).containsExactly(Binding.trigger("jump", Key.J));
            assertThat(input.bindings("whistle")).hasSize(1);
            assertThat(input.bindings(Controls.INTERACT)).contains(Binding.trigger("interact", Key.E));
        }
    }

    @Test
    void itDiesBelowTheKillHeightAndComesBackAtTheLastCheckpoint() {
        try (Playground play = new Playground(
                folder,
                "player: {killHeight: -3}",
                "flag: {entity: WaterZone, position: {x: 7, y: 0, z: 0}, config: {rotation: {y: 1}}}",
                "void: {entity: WaterZone, position: {x: 70, y: 0, z: 0}, config: {water: {depth: 0}}}")) {
            play.run(GameAction.of(Verb.TELEPORT, "void"));
            play.frames(60);
            assertThat(play.get(PlayerAnimation.class).role()).isEqualTo(AnimationRole.DEATH);
            play.frames(180);
            assertThat(play.at().x()).isZero();
            assertThat(play.get(Vitals.class).health().current()).isEqualTo(100);

            play.run(GameAction.of(Verb.CHECKPOINT, "flag"));
            play.run(GameAction.of(Verb.DAMAGE).withValue(100));
            play.game.press(Key.W, 10);
            assertThat(play.at().z()).isZero();
            play.run(GameAction.of(Verb.RESPAWN));
            assertThat(play.at().x()).isEqualTo(7);
            assertThat(play.get(Aim.class).yaw()).isCloseTo(1, within(1e-4f));
        }
    }

    @Test
    void aCarriedPlayerHasItsHomeWhereItArrives() {
        TestGame.write(
                folder,
                "cave.yaml",
                "{name: Cave, objects: {door: {entity: WaterZone, position: {x: 5, y: 0, z: 0}, config: {rotation: {y: 1}}}}}");
        try (Playground play = new Playground(folder, "")) {
            LevelManager levels = play.game.engine.levels();
            levels.register("cave.yaml");
            levels.await(levels.transition(Transition.to("Cave").carry(play.player(), "door")));
            play.frames(1);
            assertThat(play.simulation()
                            .get(play.game.gameplay.camera().player(), Home.class)
                            .x())
                    .isEqualTo(5);
        }
    }

    @Test
    void aClipThatTheModelLacksIsLeftOutWithAWarning() {
        PlayerConfig config = PlayerConfig.DEFAULTS
                .withCharacters(PlayerModel.of("doll", puppet("Idle", "Amble")))
                .with(PlayerAnimationConfig.DEFAULTS
                        .withAnim("walk", "Amble")
                        .withAnim("run", "Ambel")
                        .withAnim("swim", "run"));
        try (Warnings warnings = new Warnings();
                TestGame game = stage(config)) {
            long player = game.simulation().spawn(PlayerCharacter.class);
            game.frames(2);

            Mesh mesh =
                    game.simulation().service(EntityMeshes.class).meshOf(player).orElseThrow();
            assertThat(AnimatedModel.rolesOf(mesh))
                    .containsEntry("walk", "Amble")
                    .doesNotContainKeys("run", "swim");
            assertThat(warnings.messages)
                    .hasSize(2)
                    .first()
                    .asString()
                    .contains("'doll' has no clip 'Ambel'", "'Amble'");
        }
    }

    @Test
    void rolesFallBackAndAnotherClipIsLeftToEnd() {
        PlayerConfig config = PlayerConfig.DEFAULTS
                .withCharacters(PlayerModel.of("doll", puppet("Idle", "Amble", "Chop", "Death_A", "Cheer")))
                .with(PlayerAnimationConfig.DEFAULTS.withAnim("walk", "Amble").withEmotes(Emote.of("cheer", "Cheer")));
        try (TestGame game = stage(config)) {
            Simulation level = game.simulation();
            long player = level.spawn(PlayerCharacter.class);
            game.frames(5);
            game.press(Key.DIGIT_1, 10);
            assertThat(playing(game, player)).isEqualTo("Cheer");
            assertThat(level.get(player, PlayerAnimation.class).role()).isEqualTo(AnimationRole.EMOTE);
            game.frames(30);
            assertThat(playing(game, player)).isEqualTo("idle");

            game.gameplay.scripts().run(Script.of(GameAction.of(Verb.EMOTE, "cheer")));
            game.frames(3);
            assertThat(playing(game, player)).isEqualTo("Cheer");
            game.engine.input().devices().key(Key.W, true);
            game.press(Key.SHIFT_LEFT, 2);
            assertThat(playing(game, player)).isEqualTo("walk");
            game.engine.input().devices().key(Key.SHIFT_LEFT, true);
            level.access(AnimatorOps.class).animate(player, Cue.of("Chop").once());
            game.frames(25);
            assertThat(playing(game, player)).isEqualTo("Chop");
            game.frames(10);
            assertThat(playing(game, player)).isEqualTo("walk");
            assertThat(level.get(player, ClipPlayback.class).rate()).isCloseTo(2, within(0.01f));

            level.access(VitalsEditor.class).healthCurrent(player, 0);
            game.frames(60);
            assertThat(playing(game, player)).isEqualTo("death");
            assertThat(level.get(player, ClipPlayback.class).progress()).isEqualTo(ClipPlayback.Progress.ENDED);
        }
    }

    @Test
    void aCharacterThatIsSelectedWithNoPlayerIsWhatTheNextOneBecomes() {
        Tint red = new Tint(1, 0, 0);
        PlayerConfig config = PlayerConfig.DEFAULTS.withCharacters(
                PlayerModel.of("knight", puppet("Idle")),
                PlayerModel.of("mage", puppet("Idle", "Cast")).with(red));
        try (TestGame game = stage(config)) {
            List<Json> selected = game.record("character:selected");
            game.gameplay.scripts().run(Script.of(GameAction.of(Verb.SELECT_CHARACTER, "mage")));
            game.frames(2);
            Simulation level = game.simulation();
            assertThat(level.resource(PlayerProfile.class)).isEqualTo(new PlayerProfile("mage", 1));
            long player = level.spawn(PlayerCharacter.class);
            game.frames(2);
            EntityMeshes meshes = level.service(EntityMeshes.class);
            assertThat(meshes.meshOf(player).flatMap(Mesh::rig).orElseThrow().clips())
                    .hasSize(2);
            assertThat(level.get(player, Tint.class)).isEqualTo(red);

            game.gameplay.scripts().run(Script.of(GameAction.of(Verb.SELECT_CHARACTER, "knight")));
            game.frames(2);
            assertThat(meshes.meshOf(player).flatMap(Mesh::rig).orElseThrow().clips())
                    .hasSize(1);
            assertThat(selected).hasSize(2);
        }
    }

    /** A player with a mesh of its own. */
    @EntityClass(components = OriginFocus.class)
    interface Doll extends PlayerCharacter {
        MeshSource MESH = puppet("Idle", "Amble");
    }

    @Test
    void aClassKeepsItsMeshAndItsPlayerIsFollowedAndRespawnedFarFromTheOrigin() {
        PlayerConfig config = PlayerConfig.DEFAULTS.with(PlayerAnimationConfig.DEFAULTS.withAnim("walk", "Amble"));
        SimulationBuilder own = Simulation.builder("test").entityClasses(Doll.class);
        try (TestGame game =
                TestGame.open(folder, TestGame.dataOf(config), own, engine -> engine.largeWorldRendering(true))) {
            Simulation level = game.simulation();
            level.service(Physics.class).place(StaticCollider.of(Part.at(new Shape.Box(40, 1, 40), 5000, -0.5f, 0)));
            long player = level.spawn(Doll.class, new Position(5000, 0, 0));
            game.press(Key.D, 30);
            assertThat(playing(game, player)).isEqualTo("Amble");
            assertThat(level.resource(WorldOrigin.class).x()).isPositive();
            assertThat(game.engine.scene().camera().position().x()).isBetween(5001f, 5002f);

            level.access(VitalsEditor.class).healthCurrent(player, 0);
            game.frames(190);
            assertThat(level.resource(WorldOrigin.class).absolute(level.get(player, Position.class)).x)
                    .isEqualTo(5000);
        }
    }

    @Test
    void aTitleSelectsAndLeavesInOneScript() {
        TestGame.write(
                folder,
                "cave.yaml",
                "{name: Cave, objects: {hero: {entity: PlayerCharacter, position: {x: 0, y: 0, z: 0}}}}");
        GameData data = TestGame.with(
                TestGame.read(folder, """
                        levels: [cave.yaml]
                        flow: {fade: 0}
                        flowSlots: [{id: title, screenType: title}, {id: cave, level: Cave}]
                        scripts: {pick: [{do: selectCharacter, name: mage}, {do: next}]}
                        """),
                PlayerConfig.DEFAULTS.withCharacters(
                        PlayerModel.of("knight", puppet("Idle")), PlayerModel.of("mage", puppet("Idle"))));
        try (TestGame game = TestGame.open(folder, data, Simulation.builder("test"), _ -> {})) {
            game.frames(3);
            List<Json> selected = game.record("character:selected");
            game.gameplay.scripts().run("pick");
            game.frames(5);
            assertThat(game.simulation().get(game.simulation().find("hero"), PlayerAvatar.class))
                    .isEqualTo(new PlayerAvatar("mage"));
            assertThat(selected).hasSize(1);
        }
    }

    @Test
    void weeksStartOnTheFirstDayOfTheYear() {
        assertThat(Stream.of(1, 7, 8, 366).map(day -> new PlayerProfile("", day).birthWeekDay()))
                .containsExactly(0, 6, 0, 1);
    }

    @Test
    void mistakesAreReportedWithTheirLines() {
        assertThatThrownBy(() -> TestGame.read(folder, """
                        player:
                          model: {url: gone.glb, scale: 0}
                          movement: {walkSped: 2, jumpHeight: -1}
                          camera: {modes: [sideways]}
                          birthDay: 400
                        """))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll(
                        "game.yaml:2:",
                        "gone.glb",
                        "above zero",
                        "game.yaml:3:",
                        "walkSpeed",
                        "game.yaml:4:",
                        "firstPerson",
                        "game.yaml:5:");
        assertThat(TestGame.read(folder, """
                        player: {camera: {modes: [topDown]}, emotes: {wave: Wave}}
                        scripts:
                          a: {do: switchCamera, value: firstPerson}
                          b: {do: emote, name: wav}
                          c: {do: switchCamera, value: topDown}
                        """).check())
                .extracting(finding -> finding.where().line())
                .containsExactly(3, 4);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new MovementConfig(Float.NaN, 1, 1, 1, 1, 1, 1, 0, 0, 0, 1));
    }
}
