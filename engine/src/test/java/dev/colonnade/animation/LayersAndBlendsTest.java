package dev.colonnade.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.animation.model.AnimatedModel.Point;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Pose;
import dev.colonnade.rig.Rig;
import dev.colonnade.scene.Rotation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Quaternionf;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayersAndBlendsTest extends Puppets {
    private static final AnimatedModel LAYERED = MODEL.withLayer("arms", "chest")
            .withLayer("all")
            .withAdditiveLayer("sway", "leg")
            .withLayer("spare")
            .withBlend("pace", new Point("run", 3), new Point("idle", 0), new Point("walk", 1))
            .withBlend(
                    "square",
                    new Point("idle", 0, 0),
                    new Point("walk", 1, 0),
                    new Point("run", 0, 1),
                    new Point("Chop", 1, 1));

    @BeforeEach
    void layer() {
        open(LAYERED, ClipLayers.DEFAULTS, new BlendPoint(0, 0));
    }

    @Test
    void aMaskedLayerMovesOnlyWhatLiesBelowItsBonesByItsWeight() {
        animator.animateLayer(puppet, "arms", CHOP.withRate(2), 0.5f);
        step(2);
        assertThat(hand()).isEqualTo((10.25f + 40.5f) / 2);
        assertThat(xOf("leg")).isEqualTo(10.25f);
    }

    @Test
    void aLaterLayerLiesOverAnEarlierOneWhicheverPlayedFirst() {
        animator.animateLayer(puppet, "all", WALK, 0.5f);
        animator.animateLayer(puppet, "arms", CHOP, 1);
        assertThat(hand()).isEqualTo(30);
        assertThat(xOf("leg")).isEqualTo(15);
    }

    @Test
    void anAdditiveLayerAddsItsDifferenceFromItsFirstFrame() {
        animator.animateLayer(puppet, "sway", CHOP, 0.5f);
        step(4);
        assertThat(xOf("leg")).isEqualTo(10.5f + 0.25f);
        assertThat(hand()).isEqualTo(10.5f);
    }

    @Test
    void turnsAreMixedAndAddedAlongTheirArcs() {
        Clip base = new Clip("base", List.of(turning(0, 1, Rotation.aroundY(0.5f), Rotation.aroundY(0.5f))));
        Clip turn = new Clip("turn", List.of(turning(0, 1, Rotation.aroundY(1), Rotation.aroundY(3.4f))));
        Clip held = new Clip("held", List.of(turning(0, 0, Rotation.aroundY(1), Rotation.aroundY(1))));
        Rig rig = new Rig(SKELETON, List.of(), List.of());
        BitSet all = BitSet.valueOf(new long[] {-1});
        Pose pose = new Pose(rig);
        assertThat(angleOf(pose.sample(base, 0).add(turn, 1, 0.25f, all))).isCloseTo(1.1, within(1e-6));
        assertThat(angleOf(pose.sample(base, 0).add(held, 0, 0.5f, all))).isCloseTo(1.0, within(1e-6));
        assertThat(angleOf(pose.sample(base, 0).overlay(turn, 1, 0.1f, all))).isCloseTo(0.79, within(1e-6));
        assertThat(angleOf(pose.sample(base, 0).mix(new Pose(rig).sample(turn, 0.5f), 0.8f)))
                .isCloseTo(1.86, within(1e-6));
    }

    @Test
    void aLayerFadesInAndOneThatEndsFadesOutAndFreesItsSlot() {
        play(IDLE.withRate(0));
        animator.animateLayer(puppet, "arms", RUN.once().withFadeSeconds(0.25f), 1);
        List<Float> hands = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            step(1);
            hands.add(hand());
        }
        assertThat(hands).containsExactly(20.0625f, 30.25f, 30.375f, 30.5f, 20.25f, 10f, 10f);
        assertThat(simulation.get(puppet, ClipLayers.class)).isEqualTo(ClipLayers.DEFAULTS);
    }

    @Test
    void twoClipsOnALayerCrossFadeWithNothingShowingThrough() {
        animator.animateLayer(puppet, "arms", WALK.withRate(0), 1);
        animator.animateLayer(puppet, "arms", CHOP.withRate(0).withFadeSeconds(0.5f), 1);
        step(1);
        assertThat(hand()).isEqualTo(25);
        step(3);
        animator.stopLayer(puppet, "arms", 0.25f);
        step(1);
        assertThat(hand()).isEqualTo((40 + 10.625f) / 2);
    }

    @Test
    void aFourthLayerIsRefusedUntilOneIsStopped() {
        List.of("arms", "all", "sway").forEach(layer -> animator.animateLayer(puppet, layer, WALK, 1));
        assertThatIllegalStateException()
                .isThrownBy(() -> animator.animateLayer(puppet, "spare", CHOP, 1))
                .withMessage("An entity plays on at most 3 layers at once. Stop one before playing on 'spare'.");
        animator.stopLayer(puppet, "all", 1);
        animator.animateLayer(puppet, "spare", CHOP, 1);
        assertThat(hand()).isEqualTo(40);
    }

    @Test
    void mistakesWithLayersAreNamed() {
        animator.animateLayer(puppet, "arm", CHOP, 1);
        step(2);
        assertThat(hand()).isEqualTo(10.25f);
        assertThat(warnings.messages())
                .containsExactly(
                        "The model of Puppet has no layer 'arm', so nothing plays on it. Did you mean 'arms'?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> animator.animateLayer(puppet, "arms", CHOP, 2))
                .withMessage("A layer's weight must be from 0 to 1, not 2.0");
        assertThatIllegalStateException()
                .isThrownBy(() -> animator.animateLayer(simulation.spawn(Puppet.class), "arms", CHOP, 1))
                .withMessageContaining("stage-2 cannot play on the layer 'arms'. Add the component ClipLayers");
    }

    @ParameterizedTest
    @CsvSource({
        "pace, -5, 0, 10",
        "pace, 0.25, 0, 12.5",
        "pace, 1, 9, 20",
        "pace, 2.5, 0, 27.5",
        "pace, 80, 0, 30",
        "pace, NaN, 0, 10",
        "square, 0, 1, 30",
        "square, 0.5, 0.5, 25",
        "square, 1, 0.25, 25",
        "square, 7, 7, 40"
    })
    void aBlendMixesTheClipsAroundItsPoint(String blend, float x, float y, float hand) {
        simulation.set(puppet, new BlendPoint(x, y));
        play(Cue.of(blend));
        assertThat(hand()).isCloseTo(hand, within(1e-5f));
    }

    @Test
    void theClipsOfABlendKeepInPhaseAndLoopInTheirMeanLength() {
        simulation.set(puppet, new BlendPoint(2, 0));
        play(Cue.of("pace"));
        step(3);
        assertThat(playback().seconds()).isCloseTo(0.5f, within(1e-6f));
        assertThat(hand()).isCloseTo((20.5f + 30.25f) / 2, within(1e-5f));
        simulation.set(puppet, new BlendPoint(0, 0));
        assertThat(hand()).isCloseTo(11, within(1e-5f));
    }

    private static double angleOf(Pose pose) {
        Quaternionf turn = pose.rotation(0, new Quaternionf());
        return 2 * Math.atan2(turn.y, turn.w);
    }
}
