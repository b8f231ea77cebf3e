package dev.colonnade.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HostInputTest {
    private final Rig rig =
            new Rig(Binding.trigger("select", MouseButton.LEFT), Binding.delta("look", MouseAxis.MOVEMENT_X));
    private final TouchScreen screen = new TouchScreen(rig.input);

    @BeforeEach
    void addControls() {
        TouchScreen.Stick stick = screen.stick("move", (x, _) -> x < 100, 10);
        rig.input.bind(
                Binding.value("right", stick.x()),
                Binding.value("back", stick.y()),
                Binding.trigger("jump", screen.button("jump", (x, _) -> x < 200)));
        rig.frame();
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void aToolkitsOwnThreadIsRefusedAndChangesNothing() {
        DeviceInput devices = rig.input.devices();
        List<Runnable> reports = List.of(
                () -> devices.key(Key.W, true),
                () -> devices.typed('w'),
                () -> devices.mouseButton(MouseButton.LEFT, true),
                () -> devices.mousePosition(1, 2),
                () -> devices.mouseMovement(1, 2),
                () -> devices.wheel(0, 1),
                () -> devices.gamepadConnected(0, "Pad"),
                () -> devices.gamepadButton(0, GamepadButton.SOUTH, 1),
                () -> devices.gamepadAxis(0, GamepadAxis.LEFT_X, 1),
                () -> devices.gamepadDisconnected(0),
                devices::focusLost,
                () -> screen.touch(1, 150, 0),
                () -> screen.lift(1));

        for (Runnable report : reports) {
            assertThatThrownBy(CompletableFuture.runAsync(report, Thread::startVirtualThread)::join)
                    .cause()
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll("belongs to thread", "execute");
        }

        rig.frame();
        assertThat(rig.actions.wasPressed("select")).isFalse();
        assertThat(rig.actions.wasPressed("jump")).isFalse();
    }

    @Test
    void everyKeyHasAGlfwNumberAndOtherNumbersHaveNoKey() {
        assertThat(IntStream.range(-5, 1000).mapToObj(Key::ofGlfw).flatMap(Optional::stream))
                .containsOnly(Key.values());
        assertThat(Key.ofGlfw(87)).contains(Key.W);
        assertThat(Key.ofGlfw(-1)).isEmpty();
    }

    @Test
    void aStickIsMeasuredFromWhereTheFingerLandedAndKeepsItBeyondItsZone() {
        screen.touch(7, 50, 50);
        screen.touch(7, 55, 50);
        rig.frame();
        assertThat(rig.actions.value("right")).isEqualTo(0.5f);

        screen.touch(7, 350, -350);
        screen.touch(7, Float.NaN, 0);
        screen.touch(8, 20, 20);
        screen.lift(8);
        rig.frame();
        assertThat((double) rig.actions.value("right")).isCloseTo(0.6, within(1e-6));
        assertThat((double) rig.actions.value("back")).isCloseTo(-0.8, within(1e-6));

        screen.lift(7);
        rig.frame();
        assertThat(rig.actions.value("right")).isZero();
    }

    @Test
    void eachTapOfAButtonIsAPressHoweverShort() {
        for (int tap = 0; tap < 2; tap++) {
            screen.touch(0, 150, 0);
            screen.lift(0);
        }

        assertThat(Stream.generate(rig::frame).limit(6).flatMap(List::stream))
                .containsExactly("jump true", "jump true");
        assertThat(rig.actions.isHeld("jump")).isFalse();
    }

    @Test
    void oneFingerOutsideTheControlsIsTheMouse() {
        screen.touch(0, 150, 0);
        screen.touch(1, 300, 40);
        screen.touch(2, 900, 900);
        screen.touch(1, 312, 40);
        screen.lift(2);
        rig.frame();

        assertThat(rig.actions.isHeld("jump")).isTrue();
        assertThat(rig.actions.isHeld("select")).isTrue();
        assertThat(rig.actions.value("look")).isEqualTo(12);
        assertThat(rig.input.state().mouseX()).isEqualTo(312);

        screen.lift(1);
        rig.frame();
        assertThat(rig.actions.isHeld("select")).isFalse();
    }
}
