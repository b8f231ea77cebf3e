package dev.colonnade.gameplay.ui;

import dev.colonnade.overlay.TextStyle;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;

/** A number in a range, which the mouse drags and left and right step. */
public final class Slider extends Control {
    private static final FontStyle FIGURE = FontStyle.SMALL.withAlign(TextStyle.Align.RIGHT);

    private final double min;
    private final double max;
    private final BigDecimal step;
    private final List<DoubleConsumer> listeners = new ArrayList<>();
    private DoubleFunction<String> format =
            number -> BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    private double value;
    private String figure;
    private boolean dragged;

    /** It starts at {@code min}. */
    public Slider(String text, double min, double max, double step) {
        super(text);
        if (!(min < max && step > 0 && Double.isFinite(max - min + step))) {
            throw new IllegalArgumentException(
                    "A slider needs a minimum below its maximum and a step above zero, not %s, %s and %s"
                            .formatted(min, max, step));
        }
        this.min = min;
        this.max = max;
        this.step = BigDecimal.valueOf(step);
        value = min;
        figure = format.apply(min);
    }

    /** How its value is written beside it. */
    public Slider format(DoubleFunction<String> writer) {
        format = writer;
        figure = format.apply(value);
        return this;
    }

    /** Adds a listener for the changes that the player makes. */
    public Slider onChange(DoubleConsumer listener) {
        listeners.add(listener);
        return this;
    }

    public double value() {
        return value;
    }

    /** Holds it in the range, and tells no listener. */
    public Slider set(double number) {
        double held = Double.isNaN(number) ? min : Math.clamp(number, min, max);
        if (held != value) {
            value = held;
            figure = format.apply(value);
        }
        return this;
    }

    @Override
    protected boolean handle(UiCommand command) {
        if (command.across() == 0) {
            return super.handle(command);
        }
        choose(value + command.across() * step.doubleValue());
        return true;
    }

    @Override
    protected void drag(WidgetCanvas pen, float across, float down, boolean first) {
        float left = partLeft(pen, w);
        dragged = first ? across >= left - INSET : dragged;
        if (dragged) {
            choose(min + (max - min) * (across - left) / trackWidth(pen, w - left - INSET));
        }
    }

    @Override
    float partWidth(WidgetCanvas pen) {
        return 15 * pen.theme().fontSize();
    }

    @Override
    void paintPart(WidgetCanvas pen, float left, float top, float width, float height) {
        float track = trackWidth(pen, width);
        float filled = track * (float) ((value - min) / (max - min));
        float middle = top + height / 2;
        pen.fill(left, middle - 3, track, 6, 3, UiColor.Role.TRACK);
        pen.fill(left, middle - 3, filled, 6, 3, UiColor.Role.ACCENT);
        pen.fill(left + filled - 8, middle - 8, 16, 16, 8, UiColor.Role.TEXT);
        pen.text(figure, left + track + 8, top, width - track - 8, height, FIGURE, UiColor.Role.MUTED);
    }

    private static float trackWidth(WidgetCanvas pen, float partWidth) {
        return Math.max(1, partWidth - 3.3f * pen.theme().fontSize());
    }

    /** Counts in decimals, so that three steps of 0.1 are 0.3. */
    private void choose(double wanted) {
        double before = value;
        long steps = Math.round((wanted - min) / step.doubleValue());
        set(
                wanted >= max
                        ? max
                        : step.multiply(BigDecimal.valueOf(steps))
                                .add(BigDecimal.valueOf(min))
                                .doubleValue());
        if (value != before) {
            listeners.forEach(listener -> listener.accept(value));
        }
    }
}
