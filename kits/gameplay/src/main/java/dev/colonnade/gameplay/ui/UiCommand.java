package dev.colonnade.gameplay.ui;

import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Key;
import dev.colonnade.input.Source;
import org.jspecify.annotations.Nullable;

/** What a key or a gamepad asks of the widget that has the focus, and then of the panels around it. */
public enum UiCommand {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    /** Tab. */
    NEXT,
    PREVIOUS,
    /** Enter, Space or the south button. */
    ACCEPT,
    /** Escape or the east button. */
    CANCEL,
    /** Delete, Backspace or the west button. */
    ERASE,
    /** That key, or the left bumper. */
    PAGE_UP,
    PAGE_DOWN;

    static @Nullable UiCommand of(Source source, boolean shift) {
        if (source instanceof Key key) {
            return switch (key) {
                case ARROW_UP, W -> UP;
                case ARROW_DOWN, S -> DOWN;
                case ARROW_LEFT, A -> LEFT;
                case ARROW_RIGHT, D -> RIGHT;
                case TAB -> shift ? PREVIOUS : NEXT;
                case ENTER, NUMPAD_ENTER, SPACE -> ACCEPT;
                case ESCAPE -> CANCEL;
                case DELETE, BACKSPACE -> ERASE;
                case PAGE_UP -> PAGE_UP;
                case PAGE_DOWN -> PAGE_DOWN;
                default -> null;
            };
        } else if (source instanceof GamepadButton button) {
            return switch (button) {
                case DPAD_UP -> UP;
                case DPAD_DOWN -> DOWN;
                case DPAD_LEFT -> LEFT;
                case DPAD_RIGHT -> RIGHT;
                case SOUTH -> ACCEPT;
                case EAST -> CANCEL;
                case WEST -> ERASE;
                case LEFT_BUMPER -> PAGE_UP;
                case RIGHT_BUMPER -> PAGE_DOWN;
                default -> null;
            };
        }
        return null;
    }

    /** -1 for left, 1 for right, and otherwise 0. */
    public int across() {
        return this == LEFT ? -1 : this == RIGHT ? 1 : 0;
    }

    /** -1 for up, 1 for down, and otherwise 0. */
    public int down() {
        return this == UP ? -1 : this == DOWN ? 1 : 0;
    }
}
