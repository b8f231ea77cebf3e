package dev.colonnade.gameplay.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** One of a few options, which left, right and clicks go through in a ring. */
public final class Choice extends Control {
    private static final float ARROW = 24;

    private final List<IntConsumer> listeners = new ArrayList<>();
    private List<String> options = List.of();
    private int index;
    private int clickStep = 1;

    public Choice(String text, List<String> options) {
        super(text);
        setOptions(options);
    }

    /**
     * Replaces the options.
     *
     * @throws IllegalArgumentException if there are none
     */
    public void setOptions(List<String> names) {
        if (names.isEmpty()) {
            throw new IllegalArgumentException("A choice needs at least one option");
        }
        options = List.copyOf(names);
        index = Math.min(index, options.size() - 1);
        relayout();
    }

    /** Takes the options' names from suppliers in each frame in which it is in sight. */
    public Choice bindOptions(List<Supplier<String>> names) {
        setOptions(names.stream().map(Supplier::get).toList());
        onUpdate(() -> {
            for (int i = 0; i < names.size(); i++) {
                if (names.size() != options.size() || !names.get(i).get().equals(options.get(i))) {
                    setOptions(names.stream().map(Supplier::get).toList());
                }
            }
        });
        return this;
    }

    /** Adds a listener for the index of each option that the player goes to. */
    public Choice onChange(IntConsumer listener) {
        listeners.add(listener);
        return this;
    }

    public int index() {
        return index;
    }

    /** Tells no listener. */
    public Choice set(int chosen) {
        index = Objects.checkIndex(chosen, options.size());
        return this;
    }

    @Override
    public void click() {
        move(clickStep);
        clickStep = 1;
        super.click();
    }

    @Override
    protected boolean handle(UiCommand command) {
        clickStep = 1;
        if (command.across() == 0) {
            return super.handle(command);
        }
        move(command.across());
        return true;
    }

    @Override
    protected void drag(WidgetCanvas pen, float across, float down, boolean first) {
        clickStep = Math.abs(across - partLeft(pen, w)) < 1.5f * ARROW ? -1 : 1;
    }

    @Override
    float partWidth(WidgetCanvas pen) {
        float widest = 15 * pen.theme().fontSize();
        for (int i = 0; i < options.size(); i++) {
            widest = Math.max(widest, pen.width(options.get(i), FontStyle.CENTERED) + 2 * ARROW);
        }
        return widest;
    }

    /** That of its tallest option, so that choosing moves nothing. */
    @Override
    protected float naturalHeight(WidgetCanvas pen, float width) {
        float room = width - partLeft(pen, width) - INSET - 2 * ARROW;
        float height = super.naturalHeight(pen, width);
        for (int i = 0; i < options.size(); i++) {
            height = Math.max(height, pen.height(options.get(i), FontStyle.CENTERED, room) + 12);
        }
        return height;
    }

    @Override
    void paintPart(WidgetCanvas pen, float left, float top, float width, float height) {
        UiColor arrows = isHighlighted() ? UiColor.Role.ACCENT : UiColor.Role.MUTED;
        chevron(pen, left + 2, top + height / 2, 6, arrows);
        chevron(pen, left + width - 2, top + height / 2, -6, arrows);
        pen.text(
                options.get(index),
                left + ARROW,
                top,
                width - 2 * ARROW,
                height,
                FontStyle.CENTERED,
                UiColor.Role.TEXT);
    }

    private static void chevron(WidgetCanvas pen, float tipX, float tipY, float back, UiColor ink) {
        pen.line(tipX, tipY + 0.5f, tipX + back, tipY - 6, 2, ink);
        pen.line(tipX, tipY - 0.5f, tipX + back, tipY + 6, 2, ink);
    }

    private void move(int by) {
        index = Math.floorMod(index + by, options.size());
        listeners.forEach(listener -> listener.accept(index));
    }
}
