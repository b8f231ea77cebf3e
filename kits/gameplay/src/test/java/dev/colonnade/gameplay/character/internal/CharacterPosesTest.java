package dev.colonnade.gameplay.character.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.colonnade.animation.Cue;
import dev.colonnade.gameplay.character.Gaze;
import dev.colonnade.gameplay.character.MotionOverrides;
import dev.colonnade.gameplay.player.Aim;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Pose;
import dev.colonnade.scene.Position;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CharacterPosesTest {
    @TempDir
    Path folder;

    @Test
    void tailsSwayFurtherAtSpeedAndLagDownTheChain() {
        try (Stage stage = new Stage(folder)) {
            double standing = widestSwing(stage, 0);
            assertThat(standing).isCloseTo(Math.toDegrees(0.03), within(0.1));
            assertThat(widestSwing(stage, 5)).isCloseTo(Math.toDegrees(0.2), within(0.2));
            assertThat(stage.yaw("Tail2") - stage.yaw("Tail1")).isNotCloseTo(stage.yaw("Tail1"), within(0.1));
            assertThat(stage.drawn("Wing.L").m01())
                    .isNotZero()
                    .isCloseTo(-stage.drawn("Wing.R").m01(), within(1e-5f));
            assertThat(stage.yaw("Detail")).isZero();
        }
    }

    @Test
    void theGamesChoiceHoldsUnlessACharacterHasItsOwn() {
        try (Stage stage = new Stage(folder, "characterMotion: { feet: false, lookCamera: false }", _ -> {})) {
            stage.heights = (_, _) -> 0.2;
            stage.simulation.add(stage.actor, new Aim(1, 0, CameraMode.THIRD_PERSON));
            stage.run(20);
            assertThat(stage.sole("L").y).isCloseTo(0, within(0.001f));
            assertThat(stage.yaw("Head")).isZero();
            stage.actor = stage.simulation.spawn("Actor", Map.of("motion", Map.of("feet", true)), "own");
            stage.run(20);
            assertThat(stage.sole("L").y).isCloseTo(0.2f, within(0.001f));
        }
    }

    @Test
    void drawingChangesNoState() {
        try (Stage drawn = busy();
                Stage unseen = busy()) {
            drawn.run(70);
            unseen.game.frames(70);
            assertThat(drawn.simulation.stateHash()).isEqualTo(unseen.simulation.stateHash());
        }
    }

    @Test
    void aPoseMakesNoGarbage() {
        try (Stage stage = busy()) {
            stage.simulation.set(stage.actor, new MotionOverrides(true, true, true));
            stage.run(20);
            CharacterPoses carriage = stage.simulation.service(CharacterPoses.class);
            Pose pose = stage.pose();
            Clip walk = pose.rig().clips().get(1);
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long before = 0;
            for (int i = 0; i < 2000; i++) {
                before = i == 1000 ? threads.getCurrentThreadAllocatedBytes() : before;
                carriage.adjust(stage.actor, pose.sample(walk, i % 10 / 10f), 1);
            }
            assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 1000)
                    .isLessThan(16);
        }
    }

    @Test
    void nothingIsKeptForThoseWhoAreGoneOrNoLongerNear() {
        try (Stage stage = new Stage(folder)) {
            CharacterPoses carriage = stage.simulation.service(CharacterPoses.class);
            stage.run(1);
            stage.actor = stage.simulation.spawn(Stage.Actor.class);
            stage.run(1);
            assertThat(carriage.remembered()).isEqualTo(2);
            stage.simulation.despawn(stage.actor);
            stage.game.frames(1);
            assertThat(carriage.remembered()).isEqualTo(1);
            stage.game.frames(65);
            assertThat(carriage.remembered()).isZero();
        }
    }

    private Stage busy() {
        Stage stage = new Stage(folder);
        stage.heights = (x, z) -> 0.3 * x + 0.2 * z;
        stage.play(Cue.of("Walk"));
        stage.lookAt(
                Gaze.Layer.STORY, Gaze.Target.of(stage.simulation.spawn(Stage.Actor.class, new Position(2, 0, -2))));
        return stage;
    }

    private static double widestSwing(Stage stage, float speed) {
        double widest = 0;
        for (int frame = 0; frame < 200; frame++) {
            stage.simulation.set(stage.actor, new Position(0, 0, -speed * frame / 60));
            stage.run(1);
            widest = Math.max(widest, Math.abs(stage.yaw("Tail1")));
        }
        return widest;
    }
}
