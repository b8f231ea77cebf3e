package dev.colonnade.bindings;

import dev.colonnade.input.DeviceType;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseAxis;
import dev.colonnade.input.MouseButton;
import dev.colonnade.input.Source;
import java.util.List;
import java.util.stream.Stream;

/** The {@code sourceType} and {@code sourceKey} by which a file names a control of a device. */
record SourceName(Source source, String type, String key) {
    private static final List<SourceName> KEYBOARD = names(Key.values());
    private static final List<SourceName> MOUSE = names(MouseButton.values(), MouseAxis.values());
    private static final List<SourceName> GAMEPAD = names(GamepadButton.values(), GamepadAxis.values());

    static List<SourceName> allOf(DeviceType device) {
        return switch (device) {
            case KEYBOARD -> KEYBOARD;
            case MOUSE -> MOUSE;
            case GAMEPAD -> GAMEPAD;
        };
    }

    static SourceName of(Source source) {
        return switch (source) {
            case Key key -> new SourceName(key, "key", key.code());
            case MouseButton button -> new SourceName(button, "button", String.valueOf(button.number()));
            case MouseAxis.POSITION_X -> new SourceName(source, "position", "x");
            case MouseAxis.POSITION_Y -> new SourceName(source, "position", "y");
            case MouseAxis.MOVEMENT_X -> new SourceName(source, "movement", "x");
            case MouseAxis.MOVEMENT_Y -> new SourceName(source, "movement", "y");
            case MouseAxis.WHEEL_X -> new SourceName(source, "wheel", "x");
            case MouseAxis.WHEEL_Y -> new SourceName(source, "wheel", "y");
            case GamepadButton button -> new SourceName(button, "button", String.valueOf(button.number()));
            case GamepadAxis axis -> new SourceName(axis, "axis", String.valueOf(axis.number()));
            case Source.OnGamepad pad -> of(pad.control());
            case Source.Custom _ -> throw new IllegalArgumentException("A custom reader is on no device");
        };
    }

    /** Its name in the 0.9 shape, where no two controls of a device have the same key. */
    SourceName inOldShape() {
        return switch (type) {
            case "button", "axis" -> new SourceName(source, type, type + "-" + key);
            case "position" -> new SourceName(source, type, "absolute:" + key);
            case "movement" -> new SourceName(source, "position", "relative:" + key);
            default -> this;
        };
    }

    private static List<SourceName> names(Source[]... groups) {
        return Stream.of(groups).flatMap(Stream::of).map(SourceName::of).toList();
    }
}
