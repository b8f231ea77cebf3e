package dev.colonnade.gameplay.ui;

import dev.colonnade.overlay.TextStyle;

/**
 * How a widget's text is set.
 *
 * @param size in units; 0 for the theme's
 * @param factor on that size
 */
public record Lettering(float size, float factor, boolean bold, TextStyle.Align align) {
    public static final float MAX_SIZE = 400;
    public static final Lettering PLAIN = new Lettering(0, 1, false, TextStyle.Align.LEFT);
    public static final Lettering SMALL = PLAIN.times(0.8f);
    public static final Lettering HEADING = PLAIN.times(1.5f).withBold(true);

    static final Lettering CENTERED = PLAIN.withAlign(TextStyle.Align.CENTER);
    static final Lettering BADGE = CENTERED.times(0.8f).withBold(true);

    public Lettering {
        if (!(size >= 0 && size <= MAX_SIZE && factor > 0 && factor <= 10)) {
            throw new IllegalArgumentException(
                    "Text needs a size from 0 to 400 and a factor above 0 and at most 10, not " + size + " and "
                            + factor);
        }
    }

    public Lettering withSize(float units) {
        return new Lettering(units, 1, bold, align);
    }

    public Lettering times(float by) {
        return new Lettering(size, factor * by, bold, align);
    }

    public Lettering withBold(boolean value) {
        return new Lettering(size, factor, value, align);
    }

    public Lettering withAlign(TextStyle.Align value) {
        return new Lettering(size, factor, bold, value);
    }
}
