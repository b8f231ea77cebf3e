package dev.colonnade.gameplay.character.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.Cue;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.character.Appearance;
import dev.colonnade.gameplay.character.BodyJoint;
import dev.colonnade.gameplay.character.CharacterEvents;
import dev.colonnade.gameplay.character.Physique;
import dev.colonnade.gameplay.character.anatomy.Anatomy;
import dev.colonnade.gameplay.entity.AppearanceBehaviorOps;
import dev.colonnade.gameplay.entity.PlayerCharacter;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.rig.Clip;
import dev.colonnade.scene.Scale;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
class RealCharactersTest {
    private static final String KNIGHT = "kits/kaykit-adventurers/Knight.glb";
    private static final String FIGURE = "models/RiggedFigure/RiggedFigure.glb";
    private static final String FOX = "models/Fox/Fox.glb";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        KNIGHT + ", hips chest head upperarm.l lowerarm.l wrist.l upperleg.l lowerleg.l foot.l toes.l",
        FIGURE + ", torso_joint_1 torso_joint_3 neck_joint_1 neck_joint_2 arm_joint_L_1 arm_joint_L_2 arm_joint_L_3"
                + " leg_joint_L_1 leg_joint_L_2 leg_joint_L_3 leg_joint_L_5",
        FOX + ", b_Hip_01 b_Spine02_03 b_Neck_04 b_Head_05 b_LeftUpperArm_09 b_LeftForeArm_010 b_LeftHand_011"
                + " b_LeftLeg01_015 b_LeftLeg02_016 b_LeftFoot01_017 b_LeftFoot02_018"
    })
    void theirJointsAreFoundAndTheyFaceAlongZ(String file, String joints) {
        try (Stage stage = open(file)) {
            Mesh mesh = stage.meshOf(stage.actor);
            assertThat(AnatomyTest.leftAndMiddle(mesh.rig().orElseThrow())).isEqualTo(joints);
            BodyMeasurements body = new BodyMeasurements(
                    mesh, mesh.rig().orElseThrow(), RigJoints.of(mesh.rig().orElseThrow(), Map.of()));
            assertThat(body.forward.z()).isGreaterThan(0.99f);
            assertThat(body.isBiped).isEqualTo(!file.equals(FOX));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {KNIGHT, FIGURE})
    void theirSolesLieOnASlope(String file) {
        try (Stage stage = open(file)) {
            stage.heights = (x, _) -> 0.4 * x;
            stage.simulation.set(stage.actor, ClipPlayback.at(0, 0));
            stage.run(20);
            Mesh mesh = stage.meshOf(stage.actor);
            for (Leg leg : new BodyMeasurements(
                            mesh,
                            mesh.rig().orElseThrow(),
                            RigJoints.of(mesh.rig().orElseThrow(), Map.of()))
                    .legs) {
                Vector3f sole = leg.soleIn(stage.pose());
                assertThat(Math.abs(sole.x)).isGreaterThan(0.05f);
                assertThat(sole.y).isCloseTo(0.4f * sole.x, within(0.005f));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({KNIGHT + ", Walking_A", KNIGHT + ", Running_A", FOX + ", Walk"})
    void theirFeetTakeTurnsOnceALoop(String file, String clip) {
        try (Stage stage = open(file)) {
            List<Clip> clips = stage.meshOf(stage.actor).rig().orElseThrow().clips();
            float length = clips.stream()
                    .filter(each -> each.name().equals(clip))
                    .findFirst()
                    .orElseThrow()
                    .seconds();
            stage.play(Cue.of(clip).withRate(length).withStartSeconds(0.001f));
            stage.run(120);
            assertThat(stage.game.gameplay.clipSounds().eventLog().stream()
                            .map(event -> event.kind().name().substring(5)))
                    .isIn(List.of("L", "R", "L", "R"), List.of("R", "L", "R", "L"));
        }
    }

    @Test
    void theKnightsArmsThickenAndItsFeetStay() {
        try (Stage stage = open(KNIGHT)) {
            Mesh mesh = stage.meshOf(stage.actor);
            Anatomy anatomy = Anatomy.of(mesh.rig().orElseThrow());
            Mesh shaped = anatomy.shaped(mesh, Physique.DEFAULTS.with(Physique.Slider.ARMS, 1));
            assertThat(depth(shaped, anatomy, BodyJoint.LEFT_FOREARM) / depth(mesh, anatomy, BodyJoint.LEFT_FOREARM))
                    .isBetween(1.15f, 1.35f);
            assertThat(depth(shaped, anatomy, BodyJoint.LEFT_FOOT))
                    .isCloseTo(depth(mesh, anatomy, BodyJoint.LEFT_FOOT), within(1e-4f));
        }
    }

    @Test
    void aPlayerTakesTheAppearanceAndEventsOfTheSelectedCharacter() throws IOException {
        Files.copy(Path.of(System.getProperty("colonnade.corpus"), FOX), folder.resolve("fox.glb"));
        String yaml = """
                player:
                    characters:
                        cub: { url: fox.glb, appearance: { seed: cub, height: 0.4, physique: { head: 2 } } }
                        vixen: fox.glb
                animEvents: { fox.glb: { Survey: [{ t: 0.1, kind: story, name: sniff }] } }
                """;
        try (TestGame game = TestGame.open(folder, yaml)) {
            Simulation simulation = game.simulation();
            AppearanceBehaviorOps dresser = simulation.access(AppearanceBehaviorOps.class);
            long player = simulation.spawn(PlayerCharacter.class);
            game.frames(15);
            assertThat(dresser.appearance(player))
                    .isEqualTo(Appearance.fromSeed("cub").withHeight(0.4f).with(Physique.Slider.HEAD, 2));
            assertThat(simulation.get(player, Scale.class).y()).isBetween(0.004f, 0.006f);
            assertThat(game.gameplay.clipSounds().eventLog())
                    .extracting(CharacterEvents.AnimEvent::name)
                    .containsExactly("sniff");

            game.gameplay.scripts().run(Script.of(GameAction.of(Verb.SELECT_CHARACTER, "vixen")));
            game.frames(3);
            assertThat(dresser.appearance(player)).isEqualTo(Appearance.NEUTRAL);
            assertThat(simulation.get(player, Scale.class)).isEqualTo(Scale.DEFAULTS);
        }
    }

    private static float depth(Mesh mesh, Anatomy anatomy, BodyJoint joint) {
        var along = new Skin(mesh, mesh.rig().orElseThrow())
                .on(anatomy.bone(joint)).stream().mapToDouble(Vector3fc::z).summaryStatistics();
        return (float) (along.getMax() - along.getMin());
    }

    private Stage open(String file) {
        AssetRoots corpus = AssetRoots.folder(Path.of(System.getProperty("colonnade.corpus")));
        Stage stage = new Stage(folder, "{}", engine -> engine.assets(corpus));
        stage.game.engine.scene().draw(Stage.Actor.class, AnimatedModel.of(file));
        return stage;
    }
}
