package dev.colonnade.input;

/** An axis of a gamepad's stick. It reads from -1 (left, or away from the player) to 1. */
public enum GamepadAxis implements GamepadControl {
    LEFT_X(0),
    LEFT_Y(1),
    RIGHT_X(2),
    RIGHT_Y(3);

    private final int number;

    GamepadAxis(int number) {
        this.number = number;
    }

    @Override
    public int number() {
        return number;
    }
}
