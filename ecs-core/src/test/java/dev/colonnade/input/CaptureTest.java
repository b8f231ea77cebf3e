package dev.colonnade.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CaptureTest {
    private static final Binding JUMP = Binding.trigger("jump", Key.SPACE);

    private final Rig rig = new Rig(JUMP, Binding.trigger("use", Key.E));
    private final InputRouter input = rig.input;

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void theNextPressRebindsAnActionWithoutFiringItOrSuppressingOthers() {
        rig.press(Key.ENTER);
        CompletableFuture<Binding> rebound =
                input.capture(CaptureOptions.DEFAULTS).thenApply(captured -> input.rebind(JUMP, captured));
        rig.devices.mouseMovement(50, 50);
        rig.release(Key.ENTER);
        assertThat(rebound).isNotDone();

        assertThat(rig.press(Key.E)).containsExactly("use true");

        assertThat(rebound).isCompletedWithValue(Binding.trigger("jump", Key.E));
        assertThat(rig.press(Key.SPACE)).isEmpty();
        rig.release(Key.E);
        assertThat(rig.press(Key.E)).containsExactly("use true", "jump true");
    }

    @Test
    void itTakesOnlyItsDeviceTypesPastItsThresholdAndGivesTheDirection() {
        input.setStickDeadZone(0);
        rig.devices.gamepadConnected(2, "pad");
        CompletableFuture<Captured> capture = input.capture(
                CaptureOptions.DEFAULTS.withDeviceTypes(DeviceType.GAMEPAD).withThreshold(0.75f));
        rig.devices.gamepadAxis(2, GamepadAxis.LEFT_Y, -0.5f);
        rig.press(Key.A);
        assertThat(capture).isNotDone();

        rig.devices.gamepadAxis(2, GamepadAxis.LEFT_Y, -1);
        rig.frame();

        assertThat(capture).isCompletedWithValue(new Captured(GamepadAxis.LEFT_Y, Device.gamepad(2), -1));
    }

    @Test
    void aReboundTriggerAnswersTheDirectionThatWasCaptured() {
        CompletableFuture<Captured> capture = input.capture(CaptureOptions.DEFAULTS);
        rig.devices.wheel(0, -1);
        rig.frame();
        input.rebind(JUMP, capture.join());

        rig.devices.wheel(0, 1);
        assertThat(rig.frame()).isEmpty();
        rig.devices.wheel(0, -1);
        assertThat(rig.frame()).containsExactly("jump true");
    }

    @Test
    void aBindingForOneGamepadStaysWithOne() {
        Binding crouch = Binding.toggle("crouch", GamepadAxis.LEFT_X.on(1)).withThreshold(-0.75f);
        input.bind(crouch);

        assertThat(input.rebind(crouch, new Captured(GamepadAxis.RIGHT_Y, Device.gamepad(2), 1)))
                .isEqualTo(Binding.toggle("crouch", GamepadAxis.RIGHT_Y.on(2)).withThreshold(0.75f));
    }

    @Test
    void escapeCancelsUnlessToldOtherwise() {
        CompletableFuture<Captured> padOnly =
                input.capture(CaptureOptions.DEFAULTS.withDeviceTypes(DeviceType.GAMEPAD));
        CompletableFuture<Captured> anything = input.capture(CaptureOptions.DEFAULTS.withCancelledBy());

        rig.devices.key(Key.ESCAPE, true);
        rig.press(Key.A);

        assertThat(padOnly).isCancelled();
        assertThat(anything).isCompletedWithValue(new Captured(Key.ESCAPE, Device.KEYBOARD, 1));
    }

    @Test
    void mouseMovementIsTakenWhenAskedFor() {
        CompletableFuture<Captured> capture = input.capture(CaptureOptions.DEFAULTS.withMovementThreshold(10));

        rig.devices.mouseMovement(9, -12);
        rig.frame();

        assertThat(capture).isCompletedWithValue(new Captured(MouseAxis.MOVEMENT_Y, Device.MOUSE, -12));
    }
}
