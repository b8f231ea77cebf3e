package dev.colonnade.gameplay.character.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.gameplay.character.Gaze;
import dev.colonnade.gameplay.character.MotionOverrides;
import dev.colonnade.gameplay.entity.GazeBehaviorOps;
import dev.colonnade.gameplay.player.Aim;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.scene.Position;
import java.nio.file.Path;
import org.assertj.core.data.Offset;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookIkTest {
    private static final Offset<Double> CLOSE = within(0.2);

    private Stage stage;

    @BeforeEach
    void open(@TempDir Path folder) {
        stage = new Stage(folder);
    }

    @AfterEach
    void close() {
        stage.close();
    }

    @ParameterizedTest
    @CsvSource({"40, 20, 40, 20", "-100, 0, -70, 0", "119, -60, 70, -35", "121, 20, 0, 0", "0, 60, 0, 35"})
    void theHeadFollowsWithinItsLimits(double yaw, double pitch, double turn, double nod) {
        stage.lookAt(Gaze.Layer.STORY, towards(yaw, pitch));
        stage.run(30);
        assertThat(stage.yaw("Head")).isCloseTo(turn, CLOSE);
        assertThat(stage.pitch("Head")).isCloseTo(nod, CLOSE);
    }

    @Test
    void chestNeckAndHeadShareTheTurn() {
        stage.lookAt(Gaze.Layer.STORY, towards(60, 0));
        stage.run(30);
        assertThat(stage.yaw("Hips")).isCloseTo(0, CLOSE);
        assertThat(stage.yaw("Chest")).isCloseTo(12, CLOSE);
        assertThat(stage.yaw("Neck")).isCloseTo(30, CLOSE);
    }

    @Test
    void itTurnsAndLetsGoAtFourRadiansASecond() {
        stage.lookAt(Gaze.Layer.STORY, towards(70, 0));
        stage.run(12);
        assertThat(stage.yaw("Head")).isCloseTo(Math.toDegrees(0.8), CLOSE);
        stage.simulation.set(stage.actor, new MotionOverrides(null, false, null));
        stage.run(6);
        assertThat(stage.yaw("Head")).isCloseTo(Math.toDegrees(0.4), CLOSE);
    }

    @Test
    void theTurnIsMeasuredFromTheBodysFacing() {
        stage.game
                .engine
                .scene()
                .draw(Stage.Actor.class, AnimatedModel.of(new Doll()).turnedAround());
        stage.lookAt(Gaze.Layer.STORY, towards(150, 0));
        stage.run(30);
        assertThat(stage.yaw("Head")).isCloseTo(150, CLOSE);
    }

    @Test
    void theStoryComesBeforeAConversationAndThatBeforeTheCamera() {
        stage.simulation.add(
                stage.actor, new Aim((float) Math.toRadians(10), (float) Math.toRadians(15), CameraMode.THIRD_PERSON));
        stage.lookAt(Gaze.Layer.STORY, towards(30, 0));
        stage.lookAt(Gaze.Layer.CONVERSATION, towards(-20, 0));
        stage.run(30);
        assertThat(stage.yaw("Head")).isCloseTo(30, CLOSE);
        stage.simulation.access(GazeBehaviorOps.class).stopLooking(stage.actor, Gaze.Layer.STORY);
        stage.run(30);
        assertThat(stage.yaw("Head")).isCloseTo(-20, CLOSE);
        stage.simulation.access(GazeBehaviorOps.class).stopLooking(stage.actor, Gaze.Layer.CONVERSATION);
        stage.run(30);
        assertThat(stage.yaw("Head")).isCloseTo(10, CLOSE);
        assertThat(stage.pitch("Head")).isCloseTo(15, CLOSE);
        stage.simulation.set(stage.actor, new Aim(1, 0, CameraMode.TOP_DOWN));
        stage.run(30);
        assertThat(stage.yaw("Head")).isCloseTo(0, CLOSE);
    }

    @Test
    void verbsTurnItToAnotherCharactersHeadUntilThatIsGone() {
        stage.actor = stage.simulation.spawn(new ActorSpawn().withId("ada"));
        long other = stage.simulation.spawn(
                new ActorSpawn().position(new Position(-2, 0, -2)).withId("bo"));
        Script look = Script.of(GameAction.of(Verb.LOOK_AT, "bo").withObject("ada"));
        assertThat(yawAfter(() -> stage.game.gameplay.scripts().run(look))).isCloseTo(45, CLOSE);
        assertThat(stage.pitch("Head")).isCloseTo(0, CLOSE);
        Script stop = Script.of(GameAction.of(Verb.STOP_LOOKING).withObject("ada"));
        assertThat(yawAfter(() -> stage.game.gameplay.scripts().run(stop))).isCloseTo(0, CLOSE);
        assertThat(yawAfter(() -> stage.game.gameplay.scripts().run(look))).isCloseTo(45, CLOSE);
        assertThat(yawAfter(() -> stage.simulation.despawn(other))).isCloseTo(0, CLOSE);
    }

    private double yawAfter(Runnable change) {
        change.run();
        stage.run(30);
        return stage.yaw("Head");
    }

    private static Gaze.Target towards(double yaw, double pitch) {
        Vector3d way = new Vector3d(0, 0, -50).rotateX(Math.toRadians(pitch)).rotateY(Math.toRadians(yaw));
        return Gaze.Target.at(way.x, 1.6 + way.y, way.z);
    }
}
