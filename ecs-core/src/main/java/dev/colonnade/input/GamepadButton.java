package dev.colonnade.input;

/** A button of a gamepad, by its place. The triggers are buttons that read anything from 0 to 1. */
public enum GamepadButton implements GamepadControl {
    /** A, or cross. */
    SOUTH(0),
    /** B, or circle. */
    EAST(1),
    /** X, or square. */
    WEST(2),
    /** Y, or triangle. */
    NORTH(3),
    LEFT_BUMPER(4),
    RIGHT_BUMPER(5),
    LEFT_TRIGGER(6),
    RIGHT_TRIGGER(7),
    BACK(8),
    START(9),
    LEFT_STICK(10),
    RIGHT_STICK(11),
    DPAD_UP(12),
    DPAD_DOWN(13),
    DPAD_LEFT(14),
    DPAD_RIGHT(15),
    GUIDE(16);

    private final int number;

    GamepadButton(int number) {
        this.number = number;
    }

    @Override
    public int number() {
        return number;
    }
}
