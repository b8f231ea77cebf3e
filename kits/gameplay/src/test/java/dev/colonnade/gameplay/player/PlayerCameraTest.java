package dev.colonnade.gameplay.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.camera.CameraRig;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.Playground;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.entity.PlayerCharacter;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Graphics;
import dev.colonnade.render.Layers;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Vector3;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerCameraTest {
    private static final float EYE = 0.92f * 1.8f;

    @TempDir
    Path folder;

    private static Camera shown(Playground play) {
        return play.game.engine.scene().camera();
    }

    private static float distance(Playground play) {
        return shown(play)
                .position()
                .distance(play.at().x(), play.at().y() + EYE, play.at().z());
    }

    private static float yaw(Playground play) {
        return shown(play).rotation().getEulerAnglesYXZ(new Vector3f()).y;
    }

    @Test
    void switchingGoesThroughTheAllowedModesAndFirstPersonLeavesOutTheBody() {
        try (Playground play = new Playground(folder, "player: {camera: {shoulder: {y: 0}}}")) {
            PlayerCamera camera = play.game.gameplay.camera();
            Graphics graphics = play.game.engine.scene().graphics();
            int body = play.get(Layers.class).mask();
            assertThat(distance(play)).isCloseTo(4.5f, within(0.01f));
            assertThat(camera.wantsCursorCaptured()).isTrue();

            play.game.press(Key.V, 1);
            assertThat(camera.mode()).isEqualTo(CameraMode.FIRST_PERSON);
            assertThat(distance(play)).isCloseTo(0, within(0.01f));
            assertThat(graphics.layers()).isEqualTo(~body);

            play.game.press(Key.V, 1);
            assertThat(shown(play).position().y()).isCloseTo(EYE + 12 * (float) Math.sin(1), within(0.01f));
            assertThat(graphics.layers()).isEqualTo(Layers.ALL);
            assertThat(camera.wantsCursorCaptured()).isFalse();

            assertThat(camera.switchTo(CameraMode.NONE)).isFalse();
            assertThat(camera.switchTo(CameraMode.FIRST_PERSON)).isTrue();
            play.frames(2);
            assertThat(camera.mode()).isEqualTo(CameraMode.FIRST_PERSON);
        }
    }

    @Test
    void aWallCutsTheBoomAtOnceAndItGrowsBackGently() {
        try (Playground play = new Playground(folder, "player: {camera: {shoulder: {y: 0}}}")) {
            play.place(new Vector3(4, 8, 1), new Position(0, 4, 2.5f));
            play.frames(1);
            assertThat(shown(play).position().z()).isBetween(1.5f, 1.8f);
            float cut = distance(play);
            play.set(new Position(10, 0, 0));
            play.frames(18);
            assertThat(distance(play)).isCloseTo(4.5f - (4.5f - cut) / (float) Math.E, within(0.02f));
        }
    }

    @Test
    void theMiddleOfTheThirdPersonViewIsClearOfTheHead() {
        try (Playground play = new Playground(folder, "player: {camera: {shoulder: {x: 0.5}}}")) {
            Vector3f head = new Vector3f(0, EYE, 0).sub(shown(play).position());
            shown(play).rotation().transformInverse(head);
            assertThat(head.distance(-0.5f, -0.6f, -4.5f)).isLessThan(0.01f);

            play.place(new Vector3(20, 1, 20), new Position(0, 2.8f, 0));
            play.frames(1);
            assertThat(shown(play).position().y()).isLessThan(2.3f - shown(play).near());
        }
    }

    @Test
    void aCinematicShowsAFirstPersonBodyOnceItHasLeftTheHead() {
        try (Playground play = new Playground(folder, """
                player: {camera: {modes: [firstPerson]}}
                cinematics:
                  shots: {hero: {length: 2, from: {y: 2, z: -4}, lookAt: hero}}
                  sequences: {intro: {shots: [{shot: hero, blend: 0.8}], blendOut: 0.8}}
                """)) {
            Graphics graphics = play.game.engine.scene().graphics();
            play.run(GameAction.of(Verb.PLAY_SEQUENCE, "intro"));
            for (int frame = 0; frame < 125; frame++) {
                play.frames(1);
                assertThat(graphics.layers() == Layers.ALL)
                        .as("frame %d", frame)
                        .isEqualTo(distance(play) >= 0.6f);
            }
            play.game.gameplay.cinematics().setBackdrop("hero");
            play.frames(1);
            assertThat(graphics.layers()).isEqualTo(Layers.ALL);
        }
    }

    @Test
    void fromTheTopAClickTurnsThePlayerToTheCursorForAMoment() {
        try (Playground play = new Playground(folder, "player: {camera: {modes: [topDown]}}")) {
            Vector2f cursor = play.game
                    .engine
                    .viewport()
                    .worldToScreen(new Vector3f(-3, 0.9f, 3))
                    .orElseThrow();
            play.devices().mousePosition(cursor.x, cursor.y);
            play.frames(1);
            assertThat(play.get(Aim.class).yaw()).isZero();
            play.devices().mouseButton(MouseButton.LEFT, true);
            play.frames(1);
            assertThat(play.get(Aim.class).yaw()).isCloseTo(0.75f * (float) Math.PI, within(0.01f));

            play.devices().mouseButton(MouseButton.LEFT, false);
            play.game.press(Key.W, 20);
            assertThat(play.get(Aim.class).yaw()).isGreaterThan(2);
            play.game.press(Key.W, 30);
            assertThat(play.get(Aim.class).yaw()).isCloseTo(0, within(0.01f));
        }
    }

    @Test
    void framesBetweenStepsMoveEvenlyAndShowTheMouseAtOnce() {
        try (Playground play = new Playground(folder, "player: {camera: {modes: [firstPerson]}}")) {
            Engine engine = play.game.engine;
            play.hold(Key.W);
            IntStream.range(0, 60).forEach(_ -> engine.frame(1 / 144.0));
            for (int frame = 0; frame < 20; frame++) {
                float before = shown(play).position().z();
                engine.frame(1 / 144.0);
                assertThat(before - shown(play).position().z()).isCloseTo(3 / 144f, within(1e-4f));
            }
            for (int frame = 1; frame <= 20; frame++) {
                play.devices().mouseMovement(4, 0);
                engine.frame(1 / 144.0);
                assertThat(yaw(play)).isCloseTo(-0.01f * frame, within(1e-4f));
            }
        }
    }

    @Test
    void theScenesOwnCameraHasTheViewWithNoPlayerOrNoMode() {
        try (TestGame game = TestGame.open(folder, "player: {camera: {modes: [topDown, none]}}")) {
            PlayerCamera camera = game.gameplay.camera();
            CameraRig own = new ArcRotateCamera();
            game.engine.scene().setCamera(own);
            game.frames(1);
            assertThat(camera.view()).isEmpty();
            assertThat(camera.modes()).isEmpty();
            assertThat(game.engine.scene().cameraRig()).contains(own);

            game.simulation().spawn(PlayerCharacter.class);
            game.frames(1);
            assertThat(camera.view()).contains(game.engine.scene().camera());
            game.press(Key.V, 1);
            assertThat(camera.view()).isEmpty();
            assertThat(game.engine.scene().cameraRig()).contains(own);
        }
    }
}
