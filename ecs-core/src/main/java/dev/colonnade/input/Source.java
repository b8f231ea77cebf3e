package dev.colonnade.input;

import java.util.Objects;
import java.util.Optional;

/**
 * Something that a binding reads as a number: a {@link Key}, a {@link MouseButton} or {@link MouseAxis}, a
 * {@link GamepadButton} or {@link GamepadAxis} of any gamepad or {@linkplain GamepadControl#on of one}, or a game's own
 * {@linkplain InputRouter#addReader reader}. A key or button reads 1 when it is down.
 */
public sealed interface Source permits Key, MouseButton, MouseAxis, GamepadControl, Source.OnGamepad, Source.Custom {
    /** A control of one gamepad. */
    record OnGamepad(int gamepad, GamepadControl control) implements Source {
        public OnGamepad {
            Checks.gamepad(gamepad);
            Objects.requireNonNull(control, "control");
        }
    }

    /** The reader that was added to the router under this name. */
    record Custom(String name) implements Source {
        public Custom {
            Checks.name("A reader", name);
        }
    }

    /** Returns the type of device that has it, or nothing for a custom reader. */
    default Optional<DeviceType> deviceType() {
        return switch (this) {
            case Key _ -> Optional.of(DeviceType.KEYBOARD);
            case MouseButton _, MouseAxis _ -> Optional.of(DeviceType.MOUSE);
            case GamepadControl _, OnGamepad _ -> Optional.of(DeviceType.GAMEPAD);
            case Custom _ -> Optional.empty();
        };
    }
}
