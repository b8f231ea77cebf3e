package dev.colonnade.gameplay.ui;

import dev.colonnade.overlay.TextStyle;

/**
 * How a widget's text is set.
 *
 * @param size in units; 0 for the theme's
 * @param factor on that size
 */
public record FontStyle(float size, float factor, boolean bold, TextStyle.Align align) {
    public static final float MAX_SIZE = 400;
    public static final FontStyle PLAIN = new FontStyle(0, 1, false, TextStyle.Align.LEFT);
    public static final FontStyle SMALL = PLAIN.times(0.8f);
    public static final FontStyle HEADING = PLAIN.times(1.5f).withBold(true);

    static final FontStyle CENTERED = PLAIN.withAlign(TextStyle.Align.CENTER);
    static final FontStyle BADGE = CENTERED.times(0.8f).withBold(true);

    public FontStyle {
        if (!(size >= 0 && size <= MAX_SIZE && factor > 0 && factor <= 10)) {
            throw new IllegalArgumentException(
                    "Text needs a size from 0 to 400 and a factor above 0 and at most 10, not " + size + " and "
                            + factor);
        }
    }

    public FontStyle withSize(float units) {
        return new FontStyle(units, 1, bold, align);
    }

    public FontStyle times(float by) {
        return new FontStyle(size, factor * by, bold, align);
    }

    public FontStyle withBold(boolean value) {
        return new FontStyle(size, factor, value, align);
    }

    public FontStyle withAlign(TextStyle.Align value) {
        return new FontStyle(size, factor, bold, value);
    }
}
