package dev.colonnade.gameplay.internal;

import dev.colonnade.input.Binding;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.GamepadControl;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseAxis;
import dev.colonnade.input.MouseButton;
import dev.colonnade.input.Source;
import dev.colonnade.input.ToggleBinding;
import dev.colonnade.input.TriggerBinding;
import java.util.Locale;

/** What a player calls keys, buttons and sticks. Keys have the names of a US layout, and gamepads those of an Xbox one. */
public final class SourceNames {
    private SourceNames() {}

    /** With the direction in which a stick or the wheel must go, if the binding has one. */
    public static String of(Binding binding) {
        float threshold = binding instanceof TriggerBinding trigger
                ? trigger.threshold()
                : binding instanceof ToggleBinding toggle ? toggle.threshold() : 0;
        Source source = binding.source() instanceof Source.OnGamepad one ? one.control() : binding.source();
        return of(source, threshold);
    }

    public static boolean isOnGamepad(Source source) {
        return source instanceof GamepadControl || source instanceof Source.OnGamepad;
    }

    private static String of(Source source, float direction) {
        return switch (source) {
            case Key key -> of(key);
            case MouseButton button ->
                button.number() < 3 ? words(button) + " click" : "Mouse " + (button.number() + 1);
            case MouseAxis axis ->
                switch (axis) {
                    case WHEEL_X -> "Wheel " + arrow(true, direction);
                    case WHEEL_Y -> "Wheel " + arrow(false, -direction);
                    case MOVEMENT_X, POSITION_X -> "Mouse " + arrow(true, direction);
                    case MOVEMENT_Y, POSITION_Y -> "Mouse " + arrow(false, direction);
                };
            case GamepadButton button -> of(button);
            case GamepadAxis axis ->
                (axis.number() < 2 ? "Left stick " : "Right stick ") + arrow(axis.number() % 2 == 0, direction);
            case Source.OnGamepad one -> of(one.control(), direction);
            case Source.Custom custom -> custom.name();
        };
    }

    private static String of(Key key) {
        return switch (key) {
            case ESCAPE -> "Esc";
            case ARROW_UP -> "↑";
            case ARROW_DOWN -> "↓";
            case ARROW_LEFT -> "←";
            case ARROW_RIGHT -> "→";
            case SHIFT_LEFT -> "Shift";
            case SHIFT_RIGHT -> "Right Shift";
            case CONTROL_LEFT -> "Ctrl";
            case CONTROL_RIGHT -> "Right Ctrl";
            case ALT_LEFT -> "Alt";
            case ALT_RIGHT -> "Right Alt";
            case BRACKET_LEFT -> "[";
            case BRACKET_RIGHT -> "]";
            default -> key.code().replaceFirst("^(Key|Digit)", "").replaceAll("(?<=[a-z])(?=[A-Z\\d])", " ");
        };
    }

    private static String of(GamepadButton button) {
        return switch (button) {
            case SOUTH -> "A";
            case EAST -> "B";
            case WEST -> "X";
            case NORTH -> "Y";
            case LEFT_BUMPER -> "LB";
            case RIGHT_BUMPER -> "RB";
            case LEFT_TRIGGER -> "LT";
            case RIGHT_TRIGGER -> "RT";
            case LEFT_STICK -> "L3";
            case RIGHT_STICK -> "R3";
            case DPAD_UP -> "D-pad ↑";
            case DPAD_DOWN -> "D-pad ↓";
            case DPAD_LEFT -> "D-pad ←";
            case DPAD_RIGHT -> "D-pad →";
            case BACK, START, GUIDE -> words(button);
        };
    }

    private static String arrow(boolean across, float direction) {
        String arrows = across ? "←↔→" : "↑↕↓";
        return String.valueOf(arrows.charAt(1 + (int) Math.signum(direction)));
    }

    private static String words(Enum<?> constant) {
        return constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT);
    }
}
