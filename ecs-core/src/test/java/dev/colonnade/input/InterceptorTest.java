package dev.colonnade.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.event.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class InterceptorTest {
    @AutoClose
    private final Rig rig = new Rig(
            Binding.trigger("jump", Key.SPACE),
            Binding.value("right", GamepadAxis.LEFT_X),
            Binding.delta("look", MouseAxis.MOVEMENT_X));

    private final InputRouter input = rig.input;

    @Test
    void aTakenKeyReachesNothingUntilItIsPressedAnew() {
        Subscription taking = input.intercept((_, _) -> true);
        assertThat(rig.press(Key.SPACE)).isEmpty();
        assertThat(input.state().isHeld(Key.SPACE)).isFalse();
        assertThat(input.lastActiveDeviceType()).contains(DeviceType.KEYBOARD);

        taking.close();
        rig.frame();
        assertThat(input.actions().isHeld("jump")).isFalse();
        rig.release(Key.SPACE);
        assertThat(input.state().wasReleased(Key.SPACE)).isFalse();
        assertThat(rig.press(Key.SPACE)).containsExactly("jump true");
    }

    @Test
    void takingTheReleaseOfAKeyThatTheGameHoldsStillReleasesIt() {
        rig.press(Key.SPACE);
        input.intercept((_, _) -> true);

        rig.release(Key.SPACE);

        assertThat(input.actions().isHeld("jump")).isFalse();
    }

    @Test
    void releaseAllLetsGoOfKeysTriggersAndSticks() {
        input.bind(Binding.trigger("fire", GamepadButton.RIGHT_TRIGGER));
        rig.devices.gamepadConnected(0, "pad");
        rig.devices.gamepadAxis(0, GamepadAxis.LEFT_X, 1);
        rig.devices.gamepadButton(0, GamepadButton.RIGHT_TRIGGER, 1);
        rig.press(Key.SPACE);

        input.releaseAll();
        rig.frame();
        assertThat(input.actions().wasReleased("jump")).isTrue();
        assertThat(input.actions().value("right")).isZero();

        rig.devices.gamepadAxis(0, GamepadAxis.LEFT_X, 0.9f);
        rig.devices.gamepadButton(0, GamepadButton.RIGHT_TRIGGER, 0.9f);
        rig.frame();
        assertThat(input.actions().value("right")).isPositive();
        assertThat(input.actions().isHeld("fire")).isFalse();
    }

    @Test
    void theLatestIsOfferedKeysAndTextInTheirOrderAndCannotTakeTheCursor() {
        List<Object> earlier = new ArrayList<>();
        List<Object> seen = new ArrayList<>();
        input.intercept((source, _) -> !earlier.add(source));
        input.intercept(new Interceptor() {
            @Override
            public boolean take(Source source, float value) {
                return seen.add(source);
            }

            @Override
            public boolean takeTyped(int codePoint) {
                seen.add(Character.toString(codePoint));
                return codePoint == 'a';
            }
        });
        CompletableFuture<Captured> capture = input.capture(CaptureOptions.DEFAULTS);

        rig.devices.typed('a');
        rig.devices.key(Key.BACKSPACE, true);
        rig.devices.typed('b');
        rig.devices.mouseMovement(5, 0);
        rig.devices.mousePosition(7, 0);
        rig.frame();

        assertThat(seen).containsExactly("a", Key.BACKSPACE, "b", MouseAxis.MOVEMENT_X, MouseAxis.POSITION_X);
        assertThat(earlier).containsExactly(MouseAxis.POSITION_X);
        assertThat(input.state().typedText()).isEqualTo("b");
        assertThat(input.actions().value("look")).isZero();
        assertThat(input.state().mouseX()).isEqualTo(7);
        assertThat(capture.join().source()).isEqualTo(Key.BACKSPACE);
    }
}
