package dev.colonnade.input;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The state of the devices as far as the samples have been routed. An edge is the number of the frame that had it. */
final class Devices implements DeviceState {
    private final float[] values = new float[Slots.COUNT];
    private final long[] pressedIn = new long[Slots.COUNT];
    private final long[] releasedIn = new long[Slots.COUNT];
    private final @Nullable String[] gamepads = new String[DeviceInput.MAX_GAMEPADS];
    private final StringBuilder typed = new StringBuilder();
    private long frame = 1;

    /** Forgets the last frame's edges and one-shot samples, and its text. */
    void beginFrame() {
        frame++;
        Arrays.fill(values, Slots.of(MouseAxis.MOVEMENT_X), Slots.of(MouseAxis.WHEEL_Y) + 1, 0);
        typed.setLength(0);
    }

    void type(int codePoint) {
        typed.appendCodePoint(codePoint);
    }

    /** Returns what the slot read before. */
    float set(int slot, float value) {
        float before = values[slot];
        values[slot] = value;
        if ((before >= Slots.DOWN) != (value >= Slots.DOWN)) {
            (value >= Slots.DOWN ? pressedIn : releasedIn)[slot] = frame;
        }
        return before;
    }

    void setGamepad(int gamepad, @Nullable String name) {
        gamepads[gamepad] = name;
    }

    /** What a slot reads between samples, which for a one-shot source is nothing. */
    float level(int slot) {
        return Slots.isOneShot(slot) ? 0 : values[slot];
    }

    @Override
    public boolean isHeld(Key key) {
        return values[Slots.of(key)] >= Slots.DOWN;
    }

    @Override
    public boolean isHeld(MouseButton button) {
        return values[Slots.of(button)] >= Slots.DOWN;
    }

    @Override
    public boolean isHeld(int gamepad, GamepadButton button) {
        return value(gamepad, button) >= Slots.DOWN;
    }

    @Override
    public boolean wasPressed(Key key) {
        return pressedIn[Slots.of(key)] == frame;
    }

    @Override
    public boolean wasPressed(MouseButton button) {
        return pressedIn[Slots.of(button)] == frame;
    }

    @Override
    public boolean wasPressed(int gamepad, GamepadButton button) {
        return pressedIn[Slots.of(gamepad, button)] == frame;
    }

    @Override
    public boolean wasReleased(Key key) {
        return releasedIn[Slots.of(key)] == frame;
    }

    @Override
    public boolean wasReleased(MouseButton button) {
        return releasedIn[Slots.of(button)] == frame;
    }

    @Override
    public boolean wasReleased(int gamepad, GamepadButton button) {
        return releasedIn[Slots.of(gamepad, button)] == frame;
    }

    @Override
    public float mouseX() {
        return values[Slots.of(MouseAxis.POSITION_X)];
    }

    @Override
    public float mouseY() {
        return values[Slots.of(MouseAxis.POSITION_Y)];
    }

    @Override
    public float movementX() {
        return values[Slots.of(MouseAxis.MOVEMENT_X)];
    }

    @Override
    public float movementY() {
        return values[Slots.of(MouseAxis.MOVEMENT_Y)];
    }

    @Override
    public float wheelX() {
        return values[Slots.of(MouseAxis.WHEEL_X)];
    }

    @Override
    public float wheelY() {
        return values[Slots.of(MouseAxis.WHEEL_Y)];
    }

    @Override
    public String typedText() {
        return typed.isEmpty() ? "" : typed.toString();
    }

    @Override
    public float value(int gamepad, GamepadButton button) {
        return values[Slots.of(gamepad, button)];
    }

    @Override
    public float value(int gamepad, GamepadAxis axis) {
        return values[Slots.of(gamepad, axis)];
    }

    @Override
    public boolean isConnected(int gamepad) {
        return gamepads[Checks.gamepad(gamepad)] != null;
    }

    @Override
    public Optional<String> gamepadName(int gamepad) {
        return Optional.ofNullable(gamepads[Checks.gamepad(gamepad)]);
    }
}
