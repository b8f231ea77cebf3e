package dev.colonnade.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.physics.body.Stride;
import dev.colonnade.rig.Clip;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Scale;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gaits, which follow an entity's movement, and root motion, which makes it. */
class MovingTest extends Puppets {
    private static final Gait GAIT = Gait.of(1, 3);

    /** The walk goes 2 m along +Z and rises by 1; the turn goes 1 m and turns a quarter to the left. */
    private static final AnimatedModel ROOTED = model(List.of(
                    telling("Idle", 10, 1),
                    new Clip("Walk", List.of(moving(1, 1, 0.5f, 1, 0, 0.5f, 2, 2))),
                    new Clip(
                            "Turn",
                            List.of(
                                    moving(1, 1, 0, 1, 0, 0, 1, 1),
                                    turning(1, 1, Rotation.DEFAULTS, Rotation.aroundY((float) Math.PI / 2))))))
            .withRootMotion("hips", "walk", "Turn");

    @Test
    void aGaitPicksTheRoleByTheSpeedWithHysteresisAndMatchesTheRate() {
        open(MODEL, GAIT);
        assertThat(at(0.15f)).isEqualTo("idle 1.00");
        assertThat(at(1.5f)).isEqualTo("walk 1.50");
        assertThat(at(2)).isEqualTo("walk 2.00");
        assertThat(at(6)).isEqualTo("run 2.00");
        assertThat(at(1.8f)).isEqualTo("run 0.60");
        assertThat(at(0.15f)).isEqualTo("walk 0.15");
        assertThat(at(0)).isEqualTo("idle 1.00");
    }

    @Test
    void neitherASpawnFarAwayNorATeleportCountsAsRunning() {
        open(MODEL, GAIT, new Position(3, 0, 0));
        step(2);
        simulation.set(puppet, new Position(300, 0, 0));
        step(1);
        assertThat(hand()).isEqualTo(10.375f);
    }

    @Test
    void aChangeOfGaitKeepsThePhase() {
        open(MODEL, GAIT, ClipPlayback.at(1, 1));
        step(1);
        simulation.set(puppet, new Position(DT, 0, 0));
        step(1);
        assertThat(playback().seconds()).isEqualTo(1.125f / 2 + DT);
    }

    @Test
    void aGaitThatChangesItsMindTurnsItsFadeBack() {
        open(MODEL, new Gait(1, 3, 1, GAIT.measured()));
        step(1);
        simulation.set(puppet, new Position(DT, 0, 0));
        step(2);
        assertThat(playback().seconds()).isEqualTo(3 * DT);
        assertThat(playback().fade().share()).isZero();
        assertThat(playback().fade().lost()).isEqualTo(DT);
    }

    @Test
    void anotherClipPlaysUndisturbedUntilItEnds() {
        open(MODEL, GAIT);
        play(CHOP.once());
        assertThat(at(1.5f)).isEqualTo("Chop 1.00");
        assertThat(at(1.5f)).isEqualTo("Chop 1.00");
        assertThat(at(1.5f)).isEqualTo("walk 1.50");
    }

    @Test
    void aModelThatLacksARoleUsesTheNearestItHas() {
        open(model(List.of(telling("Wave", 50, 1), telling("Walk", 20, 1))), GAIT);
        assertThat(at(4)).isEqualTo("walk 4.00");
        assertThat(at(0)).isEqualTo("walk 0.00");
        open(model(List.of(telling("Take 001", 50, 1))), GAIT);
        assertThat(at(4)).isEqualTo("idle 1.00");
        assertThat(warnings.messages()).isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Gait.of(2, 1))
                .withMessage("A gait needs 0 < walkSpeed < runSpeed, not 2.0 and 1.0");
    }

    @Test
    void withoutTheComponentARootedClipPlaysOnTheSpotAndKeepsItsHeight() {
        open(ROOTED);
        play(WALK);
        step(4);
        assertNear(bones.position(puppet, "hips", new Vector3f()), 0.5f, 1.5f, 0);
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 0.7f, -1, 21.5f, -21.5f})
    void rootMotionCarriesAnEntityAlongItsOwnAxesRoundAnyLoops(float rate) {
        open(ROOTED, RootMotion.DEFAULTS, Rotation.aroundY((float) Math.PI / 2), new Scale(3, 3, 3));
        play(WALK.withRate(rate));
        step(20);
        assertNear(position(), 2 * 3 * 2.5f * rate, 0, 0);
    }

    @Test
    void theBonesGoWhereTheClipSaysAndFourTurnsComeBack() {
        open(ROOTED, RootMotion.DEFAULTS);
        play(Cue.of("Turn"));
        step(4);
        assertNear(bones.position(puppet, "hand", new Vector3f()), 0.70711f, 1.5f, 0.5f - 0.70711f);
        step(12);
        assertNear(position(), 1, 0, 1);
        step(16);
        assertNear(position(), 0, 0, 0);
        assertThat(Math.abs(simulation.get(puppet, Rotation.class).w())).isCloseTo(1, within(1e-5f));
    }

    @Test
    void aFadeScalesTheMotionAndAClipThatEndsStopsIt() {
        open(ROOTED, RootMotion.DEFAULTS);
        step(1);
        play(WALK.once().withFadeSeconds(0.5f));
        step(12);
        assertNear(position(), 0, 0, 1.5f);
    }

    @Test
    void aCharacterGetsAStrideInsteadUntilTheClipIsLeft() {
        open(ROOTED, RootMotion.DEFAULTS, new Stride(7, 7, 5));
        step(1);
        assertThat(simulation.get(puppet, Stride.class)).isEqualTo(new Stride(7, 7, 5));
        play(WALK);
        step(1);
        Stride stride = simulation.get(puppet, Stride.class);
        assertNear(new Vector3f(stride.x(), stride.z(), stride.jump()), 0, 2, 5);
        assertNear(position(), 0, 0, 0);
        play(IDLE);
        step(1);
        assertThat(simulation.get(puppet, Stride.class)).isEqualTo(new Stride(0, 0, 5));
    }

    /** The name and rate that it plays after four steps at a speed. */
    private String at(float speed) {
        for (int i = 0; i < 4; i++) {
            simulation.set(puppet, new Position(0, 0, position().z + speed * DT));
            step(1);
        }
        String name =
                simulation.service(Animations.class).nameOf(playback().clip()).orElse("idle");
        return String.format(Locale.ROOT, "%s %.2f", name, playback().rate());
    }

    private Vector3f position() {
        Position at = simulation.get(puppet, Position.class);
        return new Vector3f(at.x(), at.y(), at.z());
    }
}
