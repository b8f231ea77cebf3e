package dev.colonnade.input;

import dev.colonnade.ecs.Actions;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The limits on what this package is given. Each method throws {@link IllegalArgumentException}. */
final class Checks {
    private static final int MAX_NAME_LENGTH = 128;

    private Checks() {}

    static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }

    static void name(String owner, String name) {
        require(!name.isBlank(), owner + " needs a name");
        require(
                name.length() <= MAX_NAME_LENGTH,
                owner + "'s name has at most " + MAX_NAME_LENGTH + " characters, not " + name.length());
        require(StandardCharsets.UTF_8.newEncoder().canEncode(name), owner + "'s name has half a surrogate pair");
    }

    static void actionName(String name) {
        name("An action", name);
        require(!name.contains("*"), "An action's name cannot contain '*', which makes a pattern of its event");
    }

    static void binding(String action, Source source, String context) {
        actionName(action);
        Objects.requireNonNull(source, "source");
        name("A context", context);
    }

    static void finite(String option, float value) {
        require(Float.isFinite(value), "The " + option + " must be a finite number, not " + value);
    }

    static void threshold(float value, Source source) {
        finite("threshold", value);
        require(value != 0, "The threshold cannot be 0, which a source at rest has reached");
        Source control = source instanceof Source.OnGamepad pad ? pad.control() : source;
        if (!(control instanceof MouseAxis || control instanceof Source.Custom)) {
            int least = control instanceof GamepadAxis ? -1 : 0;
            require(
                    value >= least && value <= 1,
                    "The threshold %s is never reached by %s, which reads from %d to 1"
                            .formatted(value, control, least));
        }
    }

    static int gamepad(int index) {
        return index("A gamepad's index", index, DeviceInput.MAX_GAMEPADS);
    }

    static int player(int player) {
        return index("A player", player, Actions.MAX_PLAYERS);
    }

    static int index(String what, int value, int count) {
        if (value < 0 || value >= count) {
            throw new IllegalArgumentException(what + " must be from 0 to " + (count - 1) + ", not " + value);
        }
        return value;
    }
}
