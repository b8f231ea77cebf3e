package dev.colonnade.overlay;

import dev.colonnade.overlay.internal.font.LineBreaks;
import dev.colonnade.overlay.internal.font.Spacing;
import dev.colonnade.overlay.internal.font.Typefaces;
import java.util.Objects;

/**
 * How text looks, and so how much room it takes. Lengths are in window coordinates. Measuring needs no renderer, is the same on
 * every display, and makes no garbage.
 *
 * @param size of an em, as in CSS; at most {@link #MAX_SIZE}
 * @param argb sRGB, as {@code 0xAARRGGBB}
 * @param lineSpacing a factor of the font's own distance between lines
 */
public record TextStyle(Font font, float size, int argb, Align align, float lineSpacing) {
    public static final float MAX_SIZE = 4096;

    /** Which part of each line is placed. */
    public enum Align {
        LEFT,
        CENTER,
        RIGHT
    }

    public TextStyle {
        Objects.requireNonNull(font);
        Objects.requireNonNull(align);
        if (!(size > 0 && size <= MAX_SIZE)) {
            throw new IllegalArgumentException("The size of text must be above 0 and at most 4096, not " + size);
        } else if (!(lineSpacing > 0 && Float.isFinite(lineSpacing))) {
            throw new IllegalArgumentException("The line spacing must be finite and above 0, not " + lineSpacing);
        }
    }

    /** White, left-aligned text in {@link Font#sans}. */
    public static TextStyle of(float size) {
        return new TextStyle(Font.sans(), size, 0xFFFFFFFF, Align.LEFT, 1);
    }

    public TextStyle withFont(Font value) {
        return new TextStyle(value, size, argb, align, lineSpacing);
    }

    public TextStyle withSize(float value) {
        return new TextStyle(font, value, argb, align, lineSpacing);
    }

    public TextStyle withColor(int value) {
        return new TextStyle(font, size, value, align, lineSpacing);
    }

    public TextStyle withAlign(Align value) {
        return new TextStyle(font, size, argb, value, lineSpacing);
    }

    public TextStyle withLineSpacing(float value) {
        return new TextStyle(font, size, argb, align, value);
    }

    public float lineHeight() {
        return faces().first().lineHeight() * size * lineSpacing;
    }

    /** From the top of a line to its baseline. */
    public float baseline() {
        return (faces().first().ascent() + faces().first().lineHeight() * (lineSpacing - 1) / 2) * size;
    }

    /** The width of the widest line. */
    public float width(CharSequence text) {
        return width(text, Float.POSITIVE_INFINITY);
    }

    /** The width of the widest line, once the text is wrapped. */
    public float width(CharSequence text, float wrapWidth) {
        float widest = 0;
        for (int start = 0; start <= text.length(); ) {
            int end = LineBreaks.end(text, start, faces(), size, wrapWidth);
            widest = Math.max(widest, advance(text, start, end));
            start = LineBreaks.next(text, end);
        }
        return widest;
    }

    /** The height of all lines. Empty text has one. */
    public float height(CharSequence text) {
        return height(text, Float.POSITIVE_INFINITY);
    }

    /** The height of all lines, once the text is wrapped. */
    public float height(CharSequence text, float wrapWidth) {
        int lines = 0;
        for (int start = 0; start <= text.length(); lines++) {
            start = LineBreaks.next(text, LineBreaks.end(text, start, faces(), size, wrapWidth));
        }
        return lines * lineHeight();
    }

    /** How far the {@code char}s from {@code start} up to {@code end} of one line move the pen, as for placing a caret. */
    public float advance(CharSequence text, int start, int end) {
        Objects.checkFromToIndex(start, end, text.length());
        float ems = 0;
        for (int i = start, before = Spacing.START; i < end; i += Character.charCount(before)) {
            int character = Character.codePointAt(text, i);
            ems += Spacing.step(faces(), before, character);
            before = character;
        }
        return ems * size;
    }

    private Typefaces faces() {
        return (Typefaces) font;
    }
}
