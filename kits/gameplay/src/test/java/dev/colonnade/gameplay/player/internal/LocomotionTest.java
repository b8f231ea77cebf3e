package dev.colonnade.gameplay.player.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.Playground;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.player.Aim;
import dev.colonnade.gameplay.player.AnimationRole;
import dev.colonnade.gameplay.player.PlayerAnimation;
import dev.colonnade.gameplay.player.PlayerMotion;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.input.Key;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocomotionTest {
    private static final String POND =
            "pond: {entity: WaterZone, position: {x: 0, y: -0.2, z: -40}, config: {water: {width: 40, length: 40}}}";

    @TempDir
    Path folder;

    private static float distanceInASecond(Playground play) {
        play.frames(15);
        Position from = play.at();
        play.frames(60);
        return LocomotionSystems.length(play.at().x() - from.x(), play.at().z() - from.z());
    }

    private static float highest(Playground play, int frames) {
        float highest = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < frames; i++) {
            play.frames(1);
            highest = Math.max(highest, play.at().y());
        }
        return highest;
    }

    @Test
    void itWalksRunsAndCreepsAtItsSpeedsAndNoFasterOnADiagonal() {
        try (Playground play = new Playground(folder, "")) {
            play.hold(Key.W, Key.D);
            assertThat(distanceInASecond(play)).isCloseTo(3, within(0.01f));
            assertThat(play.at().x()).isPositive().isCloseTo(-play.at().z(), within(0.01f));
            assertThat(play.get(Rotation.class).y()).isCloseTo((float) Math.sin(-Math.PI / 8), within(1e-3f));
            play.hold(Key.SHIFT_LEFT);
            assertThat(distanceInASecond(play)).isCloseTo(6, within(0.01f));
            assertThat(play.get(PlayerMotion.class).speed()).isCloseTo(6, within(0.01f));
            play.hold(Key.C);
            assertThat(distanceInASecond(play)).isCloseTo(1.5f, within(0.01f));
            assertThat(play.get(PlayerAnimation.class).role()).isEqualTo(AnimationRole.CROUCH_WALK);
        }
    }

    @Test
    void runningSpendsStaminaAndAWindedPlayerWalksUntilAQuarterIsBack() {
        try (Playground play = new Playground(folder, "player: {movement: {runStamina: 50}}")) {
            play.hold(Key.W, Key.SHIFT_LEFT);
            play.frames(60);
            assertThat(play.get(Vitals.class).stamina().current()).isCloseTo(50, within(0.5f));
            play.frames(120);
            assertThat(play.get(PlayerMotion.class).speed()).isCloseTo(3, within(0.01f));
            play.frames(25);
            assertThat(play.get(PlayerMotion.class).running()).isTrue();
        }
    }

    @Test
    void itClimbsAStepAndASlopeAndIsStoppedByALedge() {
        try (Playground play = new Playground(folder, "")) {
            play.place(new Vector3(4, 0.3f, 2), new Position(0, 0.15f, -2));
            play.place(new Vector3(4, 1, 1), new Position(0, 0.5f, -3.5f));
            play.game.press(Key.W, 90);
            assertThat(play.at().y()).isCloseTo(0.3f, within(0.01f));
            assertThat(play.at().z()).isCloseTo(-2.63f, within(0.02f));
            assertThat(play.get(PlayerAnimation.class).role()).isEqualTo(AnimationRole.IDLE);

            play.place("", new Vector3(20, 0.01f, 4), new Position(2, 0, 8), Rotation.around(0, 0, 1, 0.4f));
            play.set(new Position(0, 0, 8));
            play.game.press(Key.D, 120);
            play.frames(10);
            Position top = play.at();
            assertThat(top.x()).isGreaterThan(5);
            assertThat(top.y()).isCloseTo((top.x() - 2) * (float) Math.tan(0.4), within(0.05f));
            play.frames(30);
            assertThat(play.at().x()).isCloseTo(top.x(), within(1e-3f));
        }
    }

    @Test
    void aJumpReachesItsHeightAndOnePressedJustBeforeLandingIsKept() {
        try (Playground play = new Playground(folder, "player: {movement: {jumpHeight: 2}}")) {
            List<Json> changes = play.game.record("player:stateChanged");
            play.game.press(Key.SPACE, 1);
            play.game.press(Key.SPACE, 1);
            assertThat(highest(play, 45)).isCloseTo(2, within(0.02f));
            play.game.press(Key.SPACE, 1);
            assertThat(play.get(PlayerMotion.class).grounded()).isFalse();
            assertThat(highest(play, 70)).isCloseTo(2, within(0.02f));
            assertThat(changes).hasSize(6);
            assertThat(changes.getFirst().toString()).contains("JUMP");
        }
    }

    @ParameterizedTest
    @CsvSource({"4, true", "10, false"})
    void itCanJumpForAMomentAfterLeavingAnEdge(int lateFrames, boolean jumps) {
        try (Playground play = new Playground(folder, "")) {
            play.set(new Position(0, 0, -19));
            play.hold(Key.W);
            for (int i = 0; i < 99 && play.get(PlayerMotion.class).grounded(); i++) {
                play.frames(1);
            }
            play.frames(lateFrames);
            play.hold(Key.SPACE);
            assertThat(highest(play, 30) > 0.5f).isEqualTo(jumps);
        }
    }

    @Test
    void itStaysCrouchedUntilThereIsRoomToStand() {
        try (Playground play = new Playground(folder, "")) {
            play.place(new Vector3(4, 0.2f, 2), new Position(0, 1.4f, -2));
            play.hold(Key.C, Key.W);
            play.frames(80);
            play.release(Key.C);
            play.frames(45);
            assertThat(play.at().z()).isBetween(-3.2f, -3f);
            assertThat(play.get(CharacterBody.class).height()).isCloseTo(1.08f, within(1e-3f));
            play.frames(20);
            assertThat(play.get(CharacterBody.class).height()).isEqualTo(1.8f);
            assertThat(play.at().y()).isCloseTo(0, within(0.01f));
        }
    }

    @Test
    void itFloatsSwimsDivesAndLeapsOntoTheBank() {
        try (Playground play = new Playground(folder, "", POND)) {
            play.set(new Position(0, 0, -25));
            play.frames(120);
            assertThat(play.at().y()).isCloseTo(-0.2f - 1.26f, within(0.02f));
            assertThat(play.get(PlayerAnimation.class).role()).isEqualTo(AnimationRole.SWIM_IDLE);
            play.game.press(Key.C, 60);
            assertThat(play.at().y()).isCloseTo(-3.9f, within(0.15f));
            play.frames(120);
            play.hold(Key.S);
            assertThat(distanceInASecond(play)).isCloseTo(2.5f, within(0.01f));
            play.frames(60);
            assertThat(play.get(PlayerMotion.class).swimming()).isTrue();
            play.game.press(Key.SPACE, 70);
            assertThat(play.at().y()).isCloseTo(0, within(0.01f));
            assertThat(play.get(PlayerAnimation.class).role()).isEqualTo(AnimationRole.WALK);
        }
    }

    @Test
    void itWadesOutUpABeach() {
        try (Playground play = new Playground(folder, "", POND)) {
            play.place("", new Vector3(8, 0.01f, 20), new Position(0, -2.95f, -29.5f), Rotation.around(1, 0, 0, -0.3f));
            play.set(new Position(0, -1.4f, -28));
            play.frames(30);
            List<Json> changes = play.game.record("player:stateChanged");
            play.hold(Key.S);
            play.frames(240);
            assertThat(play.at().y()).isCloseTo(0, within(0.01f));
            assertThat(changes).as("to swim, and to walk").hasSize(2);
        }
    }

    @Test
    void aPlatformCarriesItWithoutItsWalking() {
        try (Playground play = new Playground(
                folder, "", "raft: {entity: Slab, position: {x: 5, y: 0.5, z: 0}, config: {motion: kinematic}}")) {
            play.set(new Position(5, 1, 0));
            for (int i = 1; i <= 60; i++) {
                play.simulation().set(play.simulation().find("raft"), new Position(5 + i / 30f, 0.5f, 0));
                play.frames(1);
            }
            assertThat(play.at().x()).isCloseTo(7, within(0.1f));
            assertThat(play.get(PlayerMotion.class).moving()).isFalse();
        }
    }

    @Test
    void aHeldPlayerStopsAndHearsNothing() {
        try (Playground play = new Playground(folder, "")) {
            play.hold(Key.W);
            play.frames(20);
            play.set(new Hold(Hold.GAME));
            Position at = play.at();
            Aim aim = play.get(Aim.class);
            play.hold(Key.SPACE, Key.V, Key.C);
            play.devices().mouseMovement(100, 100);
            play.frames(20);
            assertThat(play.at().z()).isEqualTo(at.z());
            assertThat(play.get(Aim.class)).isEqualTo(aim);
            assertThat(play.get(PlayerMotion.class)).isEqualTo(new PlayerMotion(0, false, false, true, false, false));
        }
    }

    @Test
    void playRepeatsAfterARollbackAndAfterALoad() {
        try (Playground play = new Playground(
                        folder,
                        "",
                        POND,
                        "cloud: {entity: Slab, position: {x: 0, y: 0.3, z: -17}, config: {cloudPlatform: true}}");
                History history = play.simulation().keepHistory(200)) {
            play.set(new Position(0, 0, -15));
            play.hold(Key.W);
            play.game.press(Key.C, 20);
            play.game.press(Key.SPACE, 20);
            play.devices().mouseMovement(30, 10);
            play.game.press(Key.SHIFT_LEFT, 100);
            assertThat(play.get(PlayerMotion.class).swimming()).isTrue();
            long hash = play.simulation().stateHash();
            history.rollBack(140);
            assertThat(play.simulation().stateHash()).isEqualTo(hash);
        }
        try (Playground play = new Playground(folder, "")) {
            play.game.press(Key.SPACE, 10);
            play.game.engine.saves().save("air").join();
            play.game.press(Key.W, 40);
            long hash = play.simulation().stateHash();
            play.game.engine.saves().load("air").join();
            play.game.press(Key.W, 40);
            assertThat(play.simulation().stateHash()).isEqualTo(hash);
        }
    }

    @Test
    void aSteadyWalkMakesNoGarbage() {
        try (Playground play = new Playground(folder, "")) {
            play.hold(Key.W);
            play.frames(30);
            Simulation level = play.simulation();
            assertThat(Playground.garbageOf(() -> {
                        for (int i = 0; i < 30; i++) {
                            level.step();
                        }
                    }))
                    .isZero();
            assertThat(play.at().z()).isLessThan(-12);
        }
    }
}
