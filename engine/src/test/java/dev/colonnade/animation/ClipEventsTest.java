package dev.colonnade.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.animation.AnimationEvents.ClipEvent;
import dev.colonnade.animation.AnimationEvents.Kind;
import dev.colonnade.animation.model.AnimatedModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClipEventsTest extends Puppets {
    private static final AnimatedModel MARKED = MODEL.withEvent("walk", 0.75f, Kind.FOOT_R, "right")
            .withEvent("walk", 0, Kind.SOUND, "first")
            .withEvent("Walking", 0.25f, Kind.FOOT_L, "left")
            .withEvent("walk", 1, Kind.STORY, "last")
            .withEvent("run", 0.2f, Kind.FOOT_L, "dash")
            .withLayer("arms", "chest")
            .withBlend("move", new AnimatedModel.Point("walk", 0), new AnimatedModel.Point("run", 1));

    @BeforeEach
    void mark() {
        open(MARKED, ClipLayers.DEFAULTS, new BlendPoint(0, 0));
        listen();
    }

    @Test
    void anEventNamesItsEntityClipKindAndTime() {
        List<ClipEvent> events = new ArrayList<>();
        simulation.bus().trace(ClipEventView.class, event -> events.add(event.get()));
        play(RUN);
        step(2);
        int running = Cue.of("Running").key();
        assertThat(events).containsExactly(new ClipEvent(puppet, running, Kind.FOOT_L, "dash", 0.2f));
        assertThat(simulation.service(Animations.class).nameOf(running)).contains("Running");
    }

    @Test
    void eachFiresInTheStepThatReachesIt() {
        play(WALK);
        assertThat(bySteps(10)).containsExactly("first", "left", "", "", "", "right", "", "last first", "", "left");
    }

    @Test
    void backwardsTheyFireInTheOppositeOrder() {
        play(WALK.withRate(-1));
        assertThat(bySteps(10)).containsExactly("last", "right", "", "", "", "left", "", "first", "last", "right");
    }

    @Test
    void severalLoopsInOneStepFireEachOnceALoop() {
        play(WALK.withStartSeconds(0.5f).withRate(19));
        assertThat(bySteps(1)).containsExactly("right last first left right last first left right");
        play(WALK.withRate(-12));
        assertThat(bySteps(1)).containsExactly("right left first last right");
    }

    @ParameterizedTest
    @ValueSource(floats = {0.37f, 1, 3.3f, 8, 41.7f, -0.37f, -1, -8, -41.7f})
    void noneIsLostOrDoubledOverManyLoops(float rate) {
        play(WALK.withStartSeconds(0.5f).withRate(rate));
        step(2000);
        List<String> cycle =
                rate > 0 ? List.of("right", "last", "first", "left") : List.of("left", "first", "last", "right");
        assertThat(heard.size()).isCloseTo((int) (4 * 250 * Math.abs(rate)), within(2));
        assertThat(heard)
                .isEqualTo(IntStream.range(0, heard.size())
                        .mapToObj(i -> cycle.get(i % 4))
                        .toList());
    }

    @Test
    void aClipThatEndsFiresItsLastEventAndThenNoMore() {
        play(WALK.once().withRate(5));
        assertThat(bySteps(4)).containsExactly("first left", "right last end walk", "", "");
    }

    @Test
    void aRestartOrASeekFiresNothingThatItSkips() {
        play(WALK);
        bySteps(3);
        play(WALK.restart());
        assertThat(bySteps(1)).containsExactly("first");
        simulation.access(ClipPlaybackEditor.class).seconds(puppet, 0.8f);
        assertThat(bySteps(1)).containsExactly("");
    }

    @Test
    void pausingOrTurningRoundOnAnEventDoesNotRepeatIt() {
        play(WALK);
        assertThat(bySteps(2)).endsWith("left");
        play(WALK.withRate(0));
        assertThat(bySteps(2)).containsOnly("");
        play(WALK.withRate(-1));
        assertThat(bySteps(1)).containsOnly("");
    }

    @Test
    void inACrossFadeOnlyTheClipThatShowsFires() {
        play(WALK);
        bySteps(1);
        play(RUN.withFadeSeconds(1.25f));
        // The run passes its event in the second and the sixth step, and the walk its own in the first, fifth and
        // seventh.
        assertThat(bySteps(8)).containsExactly("left", "", "", "", "", "dash", "", "");
    }

    @Test
    void aBlendFiresThoseOfItsHeaviestClip() {
        simulation.set(puppet, new BlendPoint(0.8f, 0));
        play(Cue.of("move").withFadeSeconds(0));
        step(9);
        assertThat(heard).containsExactly("dash", "dash");
    }

    @Test
    void aLayerFiresWhileItsWeightIsOverAHalf() {
        animator.animateLayer(puppet, "arms", RUN, 0.4f);
        assertThat(bySteps(4)).containsOnly("");
        animator.animateLayer(puppet, "arms", RUN.once(), 0.6f);
        assertThat(bySteps(5)).containsExactly("", "dash", "", "end run arms", "");
    }

    private List<String> bySteps(int steps) {
        List<String> each = new ArrayList<>();
        for (int i = 0; i < steps; i++) {
            heard.clear();
            step(1);
            each.add(String.join(" ", heard));
        }
        return each;
    }
}
