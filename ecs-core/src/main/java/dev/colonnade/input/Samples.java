package dev.colonnade.input;

import dev.colonnade.ecs.internal.event.Bus;
import java.util.Objects;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Collects what the devices report between two frames. Keys and buttons keep every change, in order. A position, a
 * movement, the wheel and a stick each take one place in that order, with their last value or their sum.
 */
final class Samples implements DeviceInput {
    /** Takes a frame's samples. */
    interface Receiver {
        void sample(int slot, float value);

        /** {@code name} is null for a gamepad that is gone. */
        void connection(int gamepad, @Nullable String name);

        void typed(int codePoint);
    }

    private static final int CONNECTED = -1;
    private static final int DISCONNECTED = -2;
    private static final int TYPED = -3;

    /** Pairs: a slot and its value's bits, {@link #CONNECTED} or {@link #DISCONNECTED} and a gamepad, or {@link #TYPED} and a character. */
    private final IntArrayList queue = new IntArrayList();

    private final float[] latest = new float[Slots.COUNT];

    /** The slots that are in the queue to be read from {@link #latest}. */
    private final boolean[] awaited = new boolean[Slots.COUNT];

    private final @Nullable String[] gamepads = new String[MAX_GAMEPADS];
    private final Bus bus;
    private float deadZone = 0.15f;

    Samples(Bus bus) {
        this.bus = bus;
    }

    @Override
    public void key(Key key, boolean down) {
        setButton(Slots.of(key), down ? 1 : 0);
    }

    @Override
    public void typed(int codePoint) {
        checkThread();
        if (Character.isValidCodePoint(codePoint)) {
            enqueue(TYPED, codePoint);
        }
    }

    @Override
    public void mouseButton(MouseButton button, boolean down) {
        setButton(Slots.of(button), down ? 1 : 0);
    }

    @Override
    public void mousePosition(float x, float y) {
        setAxis(Slots.of(MouseAxis.POSITION_X), x);
        setAxis(Slots.of(MouseAxis.POSITION_Y), y);
    }

    @Override
    public void mouseMovement(float dx, float dy) {
        add(Slots.of(MouseAxis.MOVEMENT_X), dx);
        add(Slots.of(MouseAxis.MOVEMENT_Y), dy);
    }

    @Override
    public void wheel(float dx, float dy) {
        add(Slots.of(MouseAxis.WHEEL_X), dx);
        add(Slots.of(MouseAxis.WHEEL_Y), dy);
    }

    @Override
    public void gamepadConnected(int index, String name) {
        if (!isConnected(index) || !name.equals(gamepads[index])) {
            gamepadDisconnected(index);
            gamepads[index] = name;
            enqueue(CONNECTED, index);
        }
    }

    @Override
    public void gamepadDisconnected(int index) {
        if (isConnected(index)) {
            release(Slots.firstOf(index), Slots.firstOf(index) + Slots.PER_GAMEPAD);
            gamepads[index] = null;
            enqueue(DISCONNECTED, index);
        }
    }

    @Override
    public void gamepadButton(int index, GamepadButton button, float value) {
        if (isConnected(index) && Float.isFinite(value)) {
            setButton(Slots.of(index, button), Math.clamp(value, 0, 1));
        }
    }

    @Override
    public void gamepadAxis(int index, GamepadAxis axis, float value) {
        if (isConnected(index) && Float.isFinite(value)) {
            setStick(Slots.of(index, axis), Math.clamp(value, -1, 1));
        }
    }

    @Override
    public void focusLost() {
        checkThread();
        release(0, Slots.COUNT);
    }

    void checkThread() {
        bus.checkThread("Report input from there, as in a task for the engine's execute.");
    }

    float deadZone() {
        return deadZone;
    }

    void setDeadZone(float radius) {
        Checks.require(radius >= 0 && radius < 1, "A dead zone must be at least 0 and less than 1, not " + radius);
        deadZone = radius;
        for (int slot = 0; slot < Slots.COUNT; slot++) {
            if (Slots.source(slot) instanceof GamepadAxis && latest[slot] != 0) {
                await(slot);
            }
        }
    }

    /** Hands over what was collected, and starts anew. */
    void flush(Receiver receiver) {
        for (int at = 0; at < queue.size(); at += 2) {
            int slot = queue.getInt(at);
            int operand = queue.getInt(at + 1);
            if (slot == TYPED) {
                receiver.typed(operand);
            } else if (slot < 0) {
                receiver.connection(
                        operand, slot == CONNECTED ? Objects.requireNonNullElse(gamepads[operand], "") : null);
            } else {
                receiver.sample(slot, awaited[slot] ? takeAxis(slot) : Float.intBitsToFloat(operand));
            }
        }
        queue.clear();
    }

    private boolean isConnected(int gamepad) {
        checkThread();
        return gamepads[Checks.gamepad(gamepad)] != null;
    }

    private void release(int from, int to) {
        for (int slot = from; slot < to; slot++) {
            Source source = Slots.source(slot);
            if (source instanceof GamepadAxis) {
                setStick(slot, 0);
            } else if (Slots.isButton(source)) {
                setButton(slot, 0);
            }
        }
    }

    private void setButton(int slot, float value) {
        checkThread();
        if (latest[slot] != value) {
            latest[slot] = value;
            enqueue(slot, Float.floatToIntBits(value));
        }
    }

    private void add(int slot, float amount) {
        setAxis(slot, latest[slot] + amount);
    }

    /** The dead zone is round, so one axis changes what the other reads. */
    private void setStick(int slot, float value) {
        if (latest[slot] != value) {
            setAxis(slot, value);
            await(otherAxis(slot));
        }
    }

    private void setAxis(int slot, float value) {
        checkThread();
        if (latest[slot] != value && Float.isFinite(value)) {
            latest[slot] = value;
            await(slot);
        }
    }

    private void await(int slot) {
        if (!awaited[slot]) {
            awaited[slot] = true;
            enqueue(slot, 0);
        }
    }

    private void enqueue(int slot, int operand) {
        queue.addInt(slot);
        queue.addInt(operand);
    }

    private float takeAxis(int slot) {
        float value = latest[slot];
        awaited[slot] = false;
        if (Slots.isOneShot(slot)) {
            latest[slot] = 0;
        }
        return Slots.gamepadOf(slot) < 0 ? value : pastDeadZone(value, latest[otherAxis(slot)]);
    }

    /** Keeps the stick's direction, and spreads the travel outside the dead zone over 0 to 1. */
    private float pastDeadZone(float axis, float other) {
        float length = (float) Math.sqrt(axis * axis + other * other);
        return length <= deadZone ? 0 : axis / length * (Math.min(length, 1) - deadZone) / (1 - deadZone);
    }

    private static int otherAxis(int slot) {
        Source axis = Slots.source(slot);
        return axis == GamepadAxis.LEFT_X || axis == GamepadAxis.RIGHT_X ? slot + 1 : slot - 1;
    }
}
