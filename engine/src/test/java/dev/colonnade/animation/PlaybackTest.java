package dev.colonnade.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.render.Tint;
import dev.colonnade.scene.Scene;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaybackTest extends Puppets {
    @Test
    void aNewEntityLoopsItsIdleClip() {
        open(MODEL);
        assertThat(hand()).isEqualTo(10);
        step(3);
        assertThat(hand()).isEqualTo(10.375f);
        step(14);
        assertThat(hand()).isEqualTo(10.125f);
        assertThat(animator.isAnimating(puppet, IDLE)).isTrue();
    }

    @Test
    void aMeshWithNoDeclarationAndNoIdleClipPlaysItsFirst() {
        open(plain(SKELETON, List.of(telling("Spin", 50, 1), telling("Wave", 60, 1))));
        step(2);
        assertThat(hand()).isEqualTo(50.25f);
        play(Cue.of("Wave").withFadeSeconds(0));
        step(1);
        assertThat(hand()).isEqualTo(60.125f);
        assertThat(warnings.messages()).isEmpty();
    }

    @Test
    void aCueSetsTheRateAndTheStartAndARepeatOnlyTheRate() {
        open(MODEL);
        play(WALK.withRate(2).withStartSeconds(0.5f));
        step(1);
        assertThat(hand()).isEqualTo(20.75f);
        play(WALK.withRate(-1));
        step(7);
        assertThat(hand()).isEqualTo(20.875f);
        play(WALK.restart());
        assertThat(hand()).isEqualTo(20);
        play(WALK.withRate(0));
        step(3);
        assertThat(hand()).isEqualTo(20);
    }

    @Test
    void aClipThatDoesNotLoopEndsOnceAndHoldsItsLastPose() {
        open(MODEL);
        listen();
        play(CHOP.once());
        step(7);
        assertThat(heard).isEmpty();
        step(1);
        assertThat(heard).containsExactly("end Chop");
        step(5);
        assertThat(heard).hasSize(1);
        assertThat(hand()).isEqualTo(41);
        assertThat(animator.isAnimating(puppet, CHOP)).isFalse();

        play(CHOP.once().withRate(-2));
        step(1);
        assertThat(hand()).isEqualTo(40.75f);
        step(9);
        assertThat(hand()).isEqualTo(40);
        assertThat(heard).containsExactly("end Chop", "end Chop");
    }

    @Test
    void aClipThatOnlyHoldsAPoseEndsAtOnce() {
        open(model(List.of(telling("Idle", 10, 1), telling("Sit", 70, 0))));
        listen();
        play(Cue.of("Sit").once().withFadeSeconds(0));
        step(3);
        assertThat(hand()).isEqualTo(70);
        assertThat(heard).containsExactly("end Sit");
    }

    @Test
    void aCrossFadeMovesTheWeightEvenlyWhileBothClipsPlay() {
        open(MODEL);
        step(4);
        play(WALK.withFadeSeconds(0.5f));
        assertThat(hand()).isEqualTo(10.5f);
        step(1);
        assertThat(hand()).isEqualTo(0.75f * 10.625f + 0.25f * 20.125f);
        step(3);
        assertThat(hand()).isEqualTo(20.5f);
    }

    @Test
    void aFadeTurnsBackWithNoJump() {
        open(MODEL);
        step(1);
        play(WALK.withFadeSeconds(1));
        step(3);
        float before = hand();
        play(IDLE.withFadeSeconds(1));
        assertThat(hand()).isEqualTo(before);
        step(3);
        assertThat(hand()).isEqualTo(10.875f);
    }

    @ParameterizedTest
    @CsvSource({"2, 10.375", "6, 20.75"})
    void aFadeThatAThirdClipInterruptsGoesOnFromItsHeavierClip(int steps, float hand) {
        open(MODEL);
        step(1);
        play(WALK.withFadeSeconds(1));
        step(steps);
        play(RUN.withFadeSeconds(0.25f));
        assertThat(hand()).isEqualTo(hand);
        step(2);
        assertThat(hand()).isEqualTo(30.25f);
    }

    @Test
    void stoppingFadesToTheRestPose() {
        open(MODEL);
        step(1);
        animator.stopAnimating(puppet, 0.25f);
        step(1);
        assertThat(hand()).isEqualTo((10.25f + 1) / 2);
        step(4);
        assertThat(hand()).isEqualTo(1);
    }

    @Test
    void aMissingClipPlaysTheIdleOneWithOneWarning() {
        open(MODEL);
        long other = simulation.spawn(Puppet.class, new FirstClip("Chip"));
        play(Cue.of("Chip"));
        step(3);
        assertThat(hand()).isEqualTo(10.375f);
        assertThat(bones.matrixInModel(other, "hand", new Matrix4f()).m30()).isEqualTo(10.375f);
        assertThat(warnings.messages())
                .containsExactly(
                        "The model of Puppet has no clip 'Chip', so it plays its idle clip. Did you mean 'Chop'?");
    }

    @Test
    void withNoIdleClipAMissingOneLeavesTheRestPose() {
        open(model(List.of(telling("Spin", 50, 1), telling("Wave", 60, 1))), new FirstClip("Wove"));
        step(2);
        assertThat(hand()).isEqualTo(1);
        assertThat(warnings.messages()).singleElement().asString().contains("stays at rest", "'Wave'");
    }

    @Test
    void aSpawnFromDataNamesItsClip() {
        open(MODEL);
        puppet = simulation.spawn(
                "Puppet", Map.of("firstClip", "Chop", "clipPlayback", Map.of("rate", 2, "seconds", 0.5)));
        step(1);
        assertThat(hand()).isEqualTo(40.75f);
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, -Float.MAX_VALUE, 1e-30f, -1e-30f})
    void wildNumbersInTheStateStillGiveAPoseOfTheClip(float wild) {
        open(MODEL.withEvent("idle", 1, AnimationEvents.Kind.FOOT_L, ""), ClipPlayback.at(0, wild));
        step(2);
        assertThat(hand()).isBetween(10f, 12f);
        simulation.set(puppet, ClipPlayback.at(wild, 1));
        step(2);
        assertThat(hand()).isBetween(10f, 12f);
    }

    @Test
    void wrongNumbersInACueAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WALK.withRate(Float.NaN))
                .withMessage("A rate must be finite, not NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WALK.withFadeSeconds(-1))
                .withMessage("A fade must be zero or more, not -1.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WALK.withStartSeconds(-1))
                .withMessageContaining("A start time");
    }

    @Test
    void keysAreTheFnvHashesThatSavesHold() {
        assertThat(Cue.of("foobar").key()).isEqualTo(0xbf9cf968);
    }

    @Test
    void stateThatCannotPlayIsReportedOnce() {
        open(MeshConfig.of("box"));
        simulation.spawn(Prop.class, ClipPlayback.DEFAULTS);
        step(3);
        assertThat(warnings.messages())
                .containsExactly(
                        "Puppet is Animated, but its mesh has no animation. Export the model with its clips.",
                        "Prop has a ClipPlayback but plays nothing, because the class does not extend Animated.");
    }

    @Test
    void eachEntityPlaysTheClipsOfItsOwnMeshAndFollowsAChangeOfIt() {
        open(MODEL, new Tint(1, 1, 1));
        Scene.of(simulation).draw(Puppet.class, Tint.class, tint -> model(List.of(telling("Idle", 100 * tint.r(), 1))));
        long other = simulation.spawn(Puppet.class, new Tint(2, 1, 1));
        step(1);
        assertThat(hand()).isEqualTo(100.125f);
        simulation.set(puppet, new Tint(3, 1, 1));
        step(1);
        assertThat(hand()).isEqualTo(300.25f);
        puppet = other;
        assertThat(hand()).isEqualTo(200.25f);
    }
}
