package dev.colonnade.gameplay.ui;

import dev.colonnade.input.DeviceType;
import dev.colonnade.input.GamepadAxis;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Interceptor;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseAxis;
import dev.colonnade.input.MouseButton;
import dev.colonnade.input.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes the UI's share of the input while the frame is routed, and acts on it when the UI is updated. */
final class UiInput implements Interceptor {
    private static final float DOWN = 0.5f;
    /** A stick that has gone past {@link #DOWN} must come back this far, so that one at the edge does not chatter. */
    private static final float RESTING = 0.3f;

    private static final float REPEAT_DELAY_SECONDS = 0.4f;
    private static final float REPEAT_SECONDS = 0.07f;

    private final Ui ui;
    private final Commands commands;
    private final Deque<Runnable> noted = new ArrayDeque<>();
    private final List<Source> held = new ArrayList<>();
    private @Nullable GamepadButton stickAcross;
    private @Nullable GamepadButton stickDown;
    private @Nullable Source repeating;
    private Layers.@Nullable Layer repeatingIn;
    private float untilRepeat;
    boolean refuses;
    boolean usesGamepad;

    UiInput(Ui ui) {
        this.ui = ui;
        commands = new Commands(ui);
        usesGamepad = ui.engine.input().lastActiveDeviceType().equals(Optional.of(DeviceType.GAMEPAD));
    }

    @Override
    public boolean take(Source source, float value) {
        boolean inMenu = ui.layers.menu() != null;
        if (source instanceof MouseAxis axis) {
            return takeMotion(axis, value) || inMenu;
        } else if (source instanceof GamepadAxis axis) {
            usesGamepad |= Math.abs(value) >= DOWN;
            if (axis == GamepadAxis.LEFT_X) {
                stickAcross = push(stickAcross, value, GamepadButton.DPAD_LEFT, GamepadButton.DPAD_RIGHT);
            } else if (axis == GamepadAxis.LEFT_Y) {
                stickDown = push(stickDown, value, GamepadButton.DPAD_UP, GamepadButton.DPAD_DOWN);
            }
            return inMenu;
        }
        boolean down = value >= DOWN;
        boolean changed = down ? !held.contains(source) && held.add(source) : held.remove(source);
        if (changed && down) {
            usesGamepad = source instanceof GamepadButton;
            ui.pointer.active = source instanceof MouseButton;
        }
        if (source instanceof MouseButton button) {
            return (changed && takeClick(button, down)) || inMenu;
        }
        boolean taken = inMenu || (source instanceof Key && ui.layers.focus() != null);
        if (changed && (taken || !down)) {
            notePress(source, down);
        }
        return taken;
    }

    @Override
    public boolean takeTyped(int codePoint) {
        boolean taken = ui.layers.menu() != null || ui.layers.focus() != null;
        if (taken) {
            noted.add(() -> commands.type(codePoint));
        }
        return taken;
    }

    void update(float seconds) {
        if (!refuses && ui.pointer.pressed() == null) {
            ui.pointer.update();
        }
        while (!noted.isEmpty() && !refuses) {
            noted.remove().run();
        }
        if (refuses) {
            noted.clear();
            repeating = null;
            ui.pointer.letGo();
            return;
        }
        ui.pointer.update();
        untilRepeat -= seconds;
        if (repeatingIn != ui.layers.menu()) {
            repeating = null;
        } else if (repeating != null && untilRepeat <= 0) {
            untilRepeat = REPEAT_SECONDS;
            commands.press(repeating, isShiftHeld(), isControlHeld(), true);
        }
    }

    private boolean takeMotion(MouseAxis axis, float value) {
        Pointer pointer = ui.pointer;
        if (!axis.isOneShot()) {
            pointer.x = axis == MouseAxis.POSITION_X
                    ? value
                    : ui.engine.input().state().mouseX();
            pointer.y = axis == MouseAxis.POSITION_Y
                    ? value
                    : ui.engine.input().state().mouseY();
            pointer.moved = true;
            pointer.active = true;
            return false;
        }
        usesGamepad = false;
        Panel scrolled = axis == MouseAxis.WHEEL_Y ? pointer.scrollable() : null;
        if (scrolled != null) {
            noted.add(() -> scrolled.scroller.scrollBy(-value * Scroller.STEP));
        }
        return scrolled != null || pointer.pressed() != null;
    }

    private boolean takeClick(MouseButton button, boolean down) {
        float x = ui.pointer.x;
        float y = ui.pointer.y;
        boolean overWidget = ui.pointer.hit(x, y) != null;
        if (button != MouseButton.LEFT) {
            return overWidget;
        } else if (down && (overWidget || ui.layers.focus() != null)) {
            noted.add(() -> ui.pointer.press(x, y));
        } else if (!down && (ui.pointer.pressed() != null || !noted.isEmpty())) {
            noted.add(() -> ui.pointer.release(x, y));
        }
        return overWidget;
    }

    /** Makes a stick work as the pad's buttons, and returns the one that it holds now. */
    private @Nullable GamepadButton push(
            @Nullable GamepadButton before, float value, GamepadButton negative, GamepadButton positive) {
        GamepadButton towards = value < 0 ? negative : positive;
        GamepadButton now = Math.abs(value) >= (towards == before ? RESTING : DOWN) ? towards : null;
        if (now != before && before != null) {
            notePress(before, false);
        }
        if (now != before && now != null && ui.layers.menu() != null) {
            ui.pointer.active = false;
            notePress(now, true);
        }
        return now;
    }

    private void notePress(Source source, boolean down) {
        if (!down) {
            repeating = source.equals(repeating) ? null : repeating;
            return;
        }
        boolean shift = isShiftHeld();
        boolean control = isControlHeld();
        repeating = source;
        repeatingIn = ui.layers.menu();
        untilRepeat = REPEAT_DELAY_SECONDS;
        noted.add(() -> {
            // The frame in which it was pressed, however long, is not time that it was held.
            untilRepeat = REPEAT_DELAY_SECONDS + ui.frameSeconds();
            commands.press(source, shift, control, false);
        });
    }

    private boolean isShiftHeld() {
        return held.contains(Key.SHIFT_LEFT) || held.contains(Key.SHIFT_RIGHT);
    }

    /** Windows reports AltGr, with which letters are typed, as Control and the right Alt. */
    private boolean isControlHeld() {
        return (held.contains(Key.CONTROL_LEFT) || held.contains(Key.CONTROL_RIGHT) || held.contains(Key.META_LEFT))
                && !held.contains(Key.ALT_RIGHT);
    }
}
