package dev.colonnade.gameplay.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A switch, which a click turns on or off. */
public final class Toggle extends Control {
    private static final float LENGTH = 46;

    private final List<Consumer<Boolean>> listeners = new ArrayList<>();
    private boolean on;

    public Toggle(String text) {
        super(text);
    }

    /** Adds a listener for the changes that the player makes. */
    public Toggle onChange(Consumer<Boolean> listener) {
        listeners.add(listener);
        return this;
    }

    public boolean isOn() {
        return on;
    }

    /** Tells no listener. */
    public Toggle set(boolean value) {
        on = value;
        return this;
    }

    @Override
    public void click() {
        on = !on;
        listeners.forEach(listener -> listener.accept(on));
        super.click();
    }

    @Override
    float partWidth(WidgetCanvas pen) {
        return LENGTH;
    }

    @Override
    void paintPart(WidgetCanvas pen, float left, float top, float width, float height) {
        float start = left + width - LENGTH;
        float middle = top + height / 2;
        pen.fill(start, middle - 12, LENGTH, 24, 12, on ? UiColor.Role.ACCENT : UiColor.Role.TRACK);
        pen.fill(
                start + (on ? LENGTH - 21 : 3),
                middle - 9,
                18,
                18,
                9,
                on ? UiColor.Role.ON_ACCENT : UiColor.Role.MUTED);
    }
}
