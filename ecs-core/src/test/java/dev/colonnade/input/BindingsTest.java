package dev.colonnade.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingsTest {
    private final Rig rig = new Rig();
    private final InputRouter input = rig.input;

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void aTriggerEmitsOnItsEdgesAndIsPolledOnAll() {
        input.bind(
                Binding.trigger("jump", Key.SPACE),
                Binding.trigger("shoot", Key.SPACE).withEdge(Edge.FALLING),
                Binding.trigger("aim", Key.SPACE).withEdge(Edge.BOTH));

        assertThat(rig.press(Key.SPACE)).containsExactly("jump true", "aim true");
        assertThat(Rig.stateOf(rig.actions, "shoot")).isEqualTo("1.0 held pressed");
        assertThat(rig.press(Key.SPACE)).as("key repeat").isEmpty();
        assertThat(Rig.stateOf(rig.actions, "shoot")).isEqualTo("1.0 held");
        assertThat(rig.release(Key.SPACE)).containsExactly("shoot false", "aim false");
        assertThat(Rig.stateOf(rig.actions, "jump")).isEqualTo("0.0 released");
    }

    @Test
    void twoSourcesHoldOneActionAsOne() {
        input.bind(
                Binding.trigger("run", Key.W).withEdge(Edge.BOTH),
                Binding.trigger("run", Key.ARROW_UP).withEdge(Edge.BOTH));

        assertThat(rig.press(Key.W)).containsExactly("run true");
        assertThat(rig.press(Key.ARROW_UP)).isEmpty();
        assertThat(rig.release(Key.W)).isEmpty();
        assertThat(rig.release(Key.ARROW_UP)).containsExactly("run false");
    }

    @Test
    void aRisingAndAFallingTriggerOnOneKeyBothEmit() {
        input.bind(Binding.trigger("bow", Key.E).withEdge(Edge.FALLING), Binding.trigger("bow", Key.E));

        rig.tap(Key.E);

        assertThat(rig.frame()).containsExactly("bow true", "bow false");
    }

    @Test
    void aTriggerGivesAnAnalogActionTheRawValuePastItsThreshold() {
        input.declare(Action.analog("brake"));
        input.bind(Binding.trigger("brake", GamepadButton.LEFT_TRIGGER).withThreshold(0.25f));
        rig.devices.gamepadConnected(0, "pad");

        rig.devices.gamepadButton(0, GamepadButton.LEFT_TRIGGER, 0.125f);
        assertThat(rig.frame()).isEmpty();
        rig.devices.gamepadButton(0, GamepadButton.LEFT_TRIGGER, 0.25f);
        assertThat(rig.frame()).containsExactly("brake 0.25");
        rig.devices.gamepadButton(0, GamepadButton.LEFT_TRIGGER, 0.75f);
        assertThat(rig.frame()).isEmpty();
        assertThat(rig.actions.value("brake")).isEqualTo(0.75f);
    }

    @Test
    void aNegativeThresholdTakesTheOtherDirectionAndTheWheelPressesAndReleasesAtOnce() {
        input.bind(
                Binding.trigger("next", MouseAxis.WHEEL_Y),
                Binding.trigger("previous", MouseAxis.WHEEL_Y).withThreshold(-0.5f));

        for (int notch = 0; notch < 2; notch++) {
            rig.devices.wheel(0, -1);
            assertThat(rig.frame()).containsExactly("previous true");
            assertThat(Rig.stateOf(rig.actions, "previous")).isEqualTo("0.0 pressed released");
        }
    }

    @Test
    void togglesOfOneActionShareAStateThatStartsWithNoEdge() {
        input.bind(Binding.toggle("lamp", Key.L).withInitialState(true), Binding.toggle("lamp", Key.K));

        assertThat(rig.frame()).isEmpty();
        assertThat(rig.poll("lamp")).isEqualTo("1.0 held");
        assertThat(rig.press(Key.K)).containsExactly("lamp false");
        assertThat(rig.release(Key.K)).isEmpty();
        assertThat(rig.press(Key.L)).containsExactly("lamp true");
    }

    @Test
    void aToggleWithValuesIsAnalogAndKeepsItsStateThroughARebinding() {
        ToggleBinding pace = Binding.toggle("pace", Key.P).withValues(2, 0.5f);
        input.bind(pace);
        rig.frame();
        assertThat(rig.actions.value("pace")).isEqualTo(0.5f);
        assertThat(rig.press(Key.P)).containsExactly("pace 2.0");

        input.rebind(pace, Key.O);

        assertThat(rig.frame()).isEmpty();
        assertThat(rig.press(Key.O)).containsExactly("pace 0.5");
    }

    @ParameterizedTest
    @CsvSource({"5, 100", "-9, 100", "10, 80", "-10, 120", "40, 50", "-40, 150"})
    void aValueGoesThroughDeadZoneInversionScaleOffsetAndClamp(float position, float expected) {
        input.bind(Binding.value("x", MouseAxis.POSITION_X)
                .withDeadZone(10)
                .inverted()
                .withScale(2)
                .withOffset(100)
                .withMin(50)
                .withMax(150));

        rig.devices.mousePosition(position, 0);
        rig.frame();

        assertThat(rig.actions.value("x")).isEqualTo(expected);
    }

    @Test
    void oppositeValuesCancelAndLikeOnesDoNotAddUp() {
        input.bind(
                Binding.value("right", Key.D),
                Binding.value("right", Key.ARROW_RIGHT),
                Binding.value("right", Key.A).inverted());

        assertThat(rig.press(Key.D)).containsExactly("right 1.0");
        assertThat(rig.press(Key.ARROW_RIGHT)).isEmpty();
        assertThat(rig.press(Key.A)).containsExactly("right 0.0");
        assertThat(rig.release(Key.D)).isEmpty();
        assertThat(rig.release(Key.ARROW_RIGHT)).containsExactly("right -1.0");
    }

    @Test
    void aDeltaAddsUpWithinAFrameAndCountsPressesOfAKey() {
        input.bind(
                Binding.delta("zoom", MouseAxis.WHEEL_Y).withScale(0.5f).inverted(),
                Binding.delta("zoom", Key.EQUAL).withScale(4));

        rig.devices.wheel(7, 1);
        rig.devices.wheel(0, 2);
        assertThat(rig.press(Key.EQUAL)).containsExactly("zoom -1.5", "zoom 4.0");
        assertThat(Rig.stateOf(rig.actions, "zoom")).isEqualTo("2.5");
        assertThat(rig.frame()).isEmpty();
        assertThat(rig.actions.value("zoom")).isZero();
    }

    @Test
    void aCustomReaderSeesTheFramesDevicesAndDrivesItsPlayer() {
        Source.Custom chord = input.addReader(
                "chord", devices -> devices.isHeld(Key.CONTROL_LEFT) && devices.isHeld(Key.S) ? 1 : Float.NaN);
        input.bind(Binding.trigger("save", chord).withEdge(Edge.BOTH));
        input.assign(chord, 2);

        assertThat(rig.press(Key.S)).isEmpty();
        assertThat(rig.press(Key.CONTROL_LEFT)).containsExactly("save true by 2");
        assertThat(rig.frame()).isEmpty();
        assertThat(rig.release(Key.S)).containsExactly("save false by 2");
    }

    @Test
    void unbindingAHeldKeyReleasesItsAction() {
        Binding run = Binding.trigger("run", Key.W).withEdge(Edge.BOTH);
        input.bind(run, run);
        rig.press(Key.W);

        assertThat(input.unbind(run)).isTrue();
        assertThat(input.unbind(run)).isFalse();

        assertThat(rig.frame()).containsExactly("run false");
        assertThat(rig.release(Key.W)).isEmpty();
    }

    @Test
    void bindingsAreListedByContext() {
        Binding walking = Binding.trigger("jump", Key.SPACE);
        Binding key = Binding.trigger("jump", Key.J).in("riding");
        Binding pad = Binding.trigger("jump", GamepadButton.SOUTH).in("riding");
        input.declare(InputContext.exclusive("riding"));
        input.bind(walking, key, pad);

        assertThat(input.bindings("jump", InputContext.DEFAULT)).containsExactly(walking);
        assertThat(input.bindings("jump", "riding")).containsExactly(key, pad);
        assertThat(input.bindings("jump", DeviceType.KEYBOARD, "riding")).containsExactly(key);
        assertThatThrownBy(() -> input.bindings("jump", "ridding")).hasMessageContaining("ridding");
    }

    @Test
    void bindingsAreListedByActionAndDeviceType() {
        Binding key = Binding.trigger("jump", Key.SPACE);
        Binding pad = Binding.trigger("jump", GamepadButton.SOUTH.on(1));
        input.bind(key, Binding.trigger("use", Key.E), pad);

        assertThat(input.bindings("jump")).containsExactly(key, pad);
        assertThat(input.bindings("jump", DeviceType.GAMEPAD)).containsExactly(pad);
    }

    @Test
    void configuringReplacesTheBindingsAndLeavesThoseThatStayUndisturbed() {
        Binding run = Binding.trigger("run", Key.W).withEdge(Edge.BOTH);
        Binding jump = Binding.trigger("jump", Key.J);
        input.bind(run, Binding.trigger("jump", Key.SPACE));
        rig.press(Key.W);

        input.configure(new InputConfig(List.of(), List.of(), List.of(jump, run)));

        assertThat(input.config().bindings()).containsExactly(jump, run);
        assertThat(rig.press(Key.SPACE)).isEmpty();
        assertThat(rig.press(Key.J)).containsExactly("jump true");
        assertThat(rig.actions.isHeld("run")).isTrue();
    }

    @Test
    void aRefusedChangeChangesNothing() {
        input.bind(Binding.trigger("jump", Key.SPACE));
        InputConfig before = input.config();
        Binding fine = Binding.trigger("use", Key.E);

        assertThatThrownBy(() -> input.bind(fine, Binding.value("jump", Key.J)))
                .hasMessageContaining("'jump' is digital");
        assertThatThrownBy(() -> input.bind(fine, fine.in("meun"))).hasMessageContaining("no context 'meun'");
        assertThatThrownBy(() -> input.bind(fine, fine.from(new Source.Custom("tilt"))))
                .hasMessageContaining("no custom reader 'tilt'");
        assertThatThrownBy(() -> input.declare(Action.analog("look"), Action.analog("jump")))
                .hasMessageContaining("already declared as digital");
        assertThatThrownBy(() -> input.rebind(fine, Key.F)).hasMessageContaining("does not have");
        assertThatThrownBy(() -> input.bind(IntStream.range(0, InputConfig.MAX_ITEMS)
                        .mapToObj(scale -> Binding.value("look", Key.L).withScale((float) scale))
                        .toArray(Binding[]::new)))
                .hasMessageContaining("at most 10000 bindings");

        assertThat(input.config()).isEqualTo(before);
    }

    @Test
    void optionsThatMakeNoSenseAreRefused() {
        Map<String, Runnable> mistakes = Map.of(
                "Use a delta binding", () -> Binding.value("a", MouseAxis.MOVEMENT_X),
                "Use a value binding", () -> Binding.delta("a", GamepadAxis.LEFT_X),
                "cannot be 0", () -> Binding.trigger("a", Key.A).withThreshold(0),
                "never reached by A", () -> Binding.toggle("a", Key.A).withThreshold(-0.5f),
                "No number lies between",
                        () -> Binding.value("a", Key.A).withMin(2).withMax(1),
                "must be a finite number", () -> Binding.value("a", Key.A).withScale(Float.NaN),
                "cannot contain '*'", () -> Binding.trigger("a*", Key.A),
                "needs a name", () -> Action.digital(" "),
                "from 0 to 15, not 16", () -> GamepadButton.SOUTH.on(16),
                "from 0 to 255, not 256", () -> input.assign(Device.MOUSE, 256));

        mistakes.forEach((message, mistake) ->
                assertThatIllegalArgumentException().isThrownBy(mistake::run).withMessageContaining(message));
    }
}
