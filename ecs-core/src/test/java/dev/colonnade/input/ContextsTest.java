package dev.colonnade.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ContextsTest {
    private final Rig rig = new Rig();
    private final InputRouter input = rig.input;

    ContextsTest() {
        input.declare(InputContext.exclusive("play"), InputContext.exclusive("menu"), InputContext.stacking("debug"));
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void anExclusiveContextEndsTheOtherExclusiveOnesOnly() {
        input.bind(
                Binding.trigger("jump", Key.SPACE).in("play"),
                Binding.trigger("confirm", Key.SPACE).in("menu"),
                Binding.trigger("probe", Key.SPACE).in("debug"),
                Binding.trigger("any", Key.SPACE));
        input.activate("debug");
        input.activate("play");
        input.activate("menu");

        assertThat(rig.press(Key.SPACE)).containsExactly("confirm true", "probe true", "any true");
        assertThat(input.isActive("play")).isFalse();
        assertThat(input.isActive("debug")).isTrue();
    }

    @Test
    void aKeyThatIsDownWhenAContextStartsFiresNothingUntilItIsPressedAgain() {
        input.bind(
                Binding.trigger("jump", Key.SPACE).withEdge(Edge.BOTH).in("play"),
                Binding.toggle("lamp", Key.SPACE).in("play"),
                Binding.delta("zoom", Key.SPACE).in("play"));
        rig.press(Key.SPACE);

        input.activate("play");

        assertThat(rig.frame()).isEmpty();
        assertThat(rig.poll("jump")).isEqualTo("0.0");
        assertThat(rig.release(Key.SPACE)).isEmpty();
        assertThat(rig.press(Key.SPACE)).containsExactlyInAnyOrder("jump true", "lamp true", "zoom 1.0");
    }

    @Test
    void aValueTakesUpItsLevelWithoutAPressAndCrossesContextsWithoutAGap() {
        input.bind(
                Binding.value("up", Key.W).in("play"),
                Binding.value("up", Key.W).in("menu"));
        rig.press(Key.W);

        input.activate("play");
        assertThat(rig.frame()).containsExactly("up 1.0");
        assertThat(rig.poll("up")).isEqualTo("1.0 held");
        input.activate("menu");
        assertThat(rig.frame()).isEmpty();
        assertThat(rig.poll("up")).isEqualTo("1.0 held");
    }

    @Test
    void endingAContextReleasesWhatItHoldsWithoutFiringAFallingTriggerOrResettingAToggle() {
        input.bind(
                Binding.trigger("aim", Key.E).withEdge(Edge.BOTH).in("play"),
                Binding.trigger("shoot", Key.E).withEdge(Edge.FALLING).in("play"),
                Binding.value("up", Key.E).withOffset(1).in("play"),
                Binding.toggle("lamp", Key.E).in("play"));
        input.activate("play");
        rig.press(Key.E);

        input.deactivate("play");

        assertThat(rig.frame()).containsExactly("aim false", "up 0.0");
        assertThat(rig.actions.isHeld("shoot")).isFalse();
        assertThat(rig.actions.isHeld("lamp")).isTrue();
        assertThat(rig.release(Key.E)).isEmpty();
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> input.activate("paly")).hasMessageContainingAll("'paly'", "play, menu, debug");
        assertThatThrownBy(() -> input.deactivate(InputContext.DEFAULT)).hasMessageContaining("always active");
        assertThatThrownBy(() -> input.declare(InputContext.stacking("menu")))
                .hasMessageContaining("already declared as exclusive");
    }
}
