package dev.colonnade.gameplay.player;

import dev.colonnade.input.Binding;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseAxis;
import dev.colonnade.input.MouseButton;
import dev.colonnade.input.Source;
import java.util.List;
import java.util.stream.Stream;

/** The keys, buttons and sticks of the {@link Controls}. */
final class PlayerBindings {
    static final float RADIANS_PER_PIXEL = 0.0025f;

    private PlayerBindings() {}

    /** For the keyboard, the mouse and every gamepad. */
    static List<Binding> defaults() {
        return Stream.of(
                        axis(
                                Controls.FORWARD,
                                List.of(Key.W, Key.ARROW_UP),
                                List.of(Key.S, Key.ARROW_DOWN, GamepadAxis.LEFT_Y)),
                        axis(
                                Controls.RIGHT,
                                List.of(Key.D, Key.ARROW_RIGHT, GamepadAxis.LEFT_X),
                                List.of(Key.A, Key.ARROW_LEFT)),
                        Stream.<Binding>of(
                                Binding.delta(Controls.LOOK_RIGHT, MouseAxis.MOVEMENT_X)
                                        .withScale(RADIANS_PER_PIXEL),
                                Binding.delta(Controls.LOOK_DOWN, MouseAxis.MOVEMENT_Y)
                                        .withScale(RADIANS_PER_PIXEL),
                                Binding.value(Controls.TURN_RIGHT, GamepadAxis.RIGHT_X),
                                Binding.value(Controls.TURN_DOWN, GamepadAxis.RIGHT_Y)),
                        button(Controls.RUN, Key.SHIFT_LEFT, GamepadButton.LEFT_TRIGGER),
                        button(Controls.JUMP, Key.SPACE, GamepadButton.SOUTH),
                        button(Controls.CROUCH, Key.C, GamepadButton.EAST),
                        button(Controls.INTERACT, Key.E, GamepadButton.NORTH),
                        button(Controls.ATTACK, MouseButton.LEFT, GamepadButton.WEST, GamepadButton.RIGHT_TRIGGER),
                        button(Controls.NEXT_MOVE, Key.Q, GamepadButton.RIGHT_BUMPER),
                        button(Controls.CYCLE_TARGET, Key.TAB, GamepadButton.LEFT_BUMPER),
                        button(Controls.SWITCH_CAMERA, Key.V, GamepadButton.RIGHT_STICK),
                        button(Controls.EMOTES.get(0), Key.DIGIT_1, GamepadButton.DPAD_UP),
                        button(Controls.EMOTES.get(1), Key.DIGIT_2, GamepadButton.DPAD_RIGHT),
                        button(Controls.EMOTES.get(2), Key.DIGIT_3, GamepadButton.DPAD_DOWN),
                        button(Controls.EMOTES.get(3), Key.DIGIT_4, GamepadButton.DPAD_LEFT))
                .flatMap(bindings -> bindings)
                .toList();
    }

    private static Stream<Binding> axis(String action, List<Source> along, List<Source> against) {
        return Stream.concat(
                along.stream().map(source -> Binding.value(action, source)),
                against.stream().map(source -> Binding.value(action, source).inverted()));
    }

    private static Stream<Binding> button(String action, Source... sources) {
        return Stream.of(sources).map(source -> Binding.trigger(action, source));
    }
}
