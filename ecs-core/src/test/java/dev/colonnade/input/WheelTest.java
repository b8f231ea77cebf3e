package dev.colonnade.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WheelTest {
    @AutoClose
    private final Rig rig = new Rig(
            Binding.trigger("next", MouseAxis.WHEEL_Y),
            Binding.trigger("previous", MouseAxis.WHEEL_Y).withThreshold(-0.5f));

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 16, 32})
    void eachNotchIsOnePressHoweverTheFramesDivideThem(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            rig.devices.wheel(0, 4f / frames);
            rig.frame();
        }

        assertThat(rig.step()).hasSize(4).containsOnly("next true");
    }

    @Test
    void turningBackForgetsPartOfANotch() {
        for (float notches : new float[] {0.4f, -0.1f, 0.4f}) {
            rig.devices.wheel(0, notches);
            assertThat(rig.frame()).isEmpty();
        }
    }

    @Test
    void aToggleFlipsWithEachNotchAndADeltaGetsTheirSum() {
        rig.input.bind(Binding.toggle("lamp", MouseAxis.WHEEL_X), Binding.delta("pan", MouseAxis.WHEEL_X));
        rig.devices.wheel(2, 0);

        assertThat(rig.frame()).containsExactly("pan 2.0", "lamp true", "lamp false");
    }

    @Test
    void aFrameHasAtMostAHundredPresses() {
        rig.devices.wheel(0, -1e30f);

        assertThat(rig.frame()).hasSize(100).containsOnly("previous true");
    }
}
