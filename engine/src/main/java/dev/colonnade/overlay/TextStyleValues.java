package dev.colonnade.overlay;

import dev.colonnade.overlay.TextStyle.Align;
import dev.colonnade.overlay.internal.font.LineBreaks;
import dev.colonnade.overlay.internal.font.Spacing;
import dev.colonnade.overlay.internal.font.Typefaces;
import java.util.Objects;

/** Out of sight, so that {@link TextStyle} can gain values. */
record TextStyleValues(Font font, float size, int color, Align align, float lineSpacing) implements TextStyle {
    TextStyleValues {
        Objects.requireNonNull(font);
        Objects.requireNonNull(align);
        if (!(size > 0 && size <= MAX_SIZE)) {
            throw new IllegalArgumentException("The size of text must be above 0 and at most 4096, not " + size);
        } else if (!(lineSpacing > 0 && Float.isFinite(lineSpacing))) {
            throw new IllegalArgumentException("The line spacing must be finite and above 0, not " + lineSpacing);
        }
    }

    @Override
    public TextStyle withFont(Font value) {
        return new TextStyleValues(value, size, color, align, lineSpacing);
    }

    @Override
    public TextStyle withSize(float value) {
        return new TextStyleValues(font, value, color, align, lineSpacing);
    }

    @Override
    public TextStyle withColor(int value) {
        return new TextStyleValues(font, size, value, align, lineSpacing);
    }

    @Override
    public TextStyle withAlign(Align value) {
        return new TextStyleValues(font, size, color, value, lineSpacing);
    }

    @Override
    public TextStyle withLineSpacing(float value) {
        return new TextStyleValues(font, size, color, align, value);
    }

    @Override
    public float lineHeight() {
        return faces().first().lineHeight() * size * lineSpacing;
    }

    @Override
    public float baseline() {
        return (faces().first().ascent() + faces().first().lineHeight() * (lineSpacing - 1) / 2) * size;
    }

    @Override
    public float width(CharSequence text) {
        return width(text, Float.POSITIVE_INFINITY);
    }

    @Override
    public float width(CharSequence text, float wrapWidth) {
        float widest = 0;
        for (int start = 0; start <= text.length(); ) {
            int end = LineBreaks.end(text, start, faces(), size, wrapWidth);
            widest = Math.max(widest, advance(text, start, end));
            start = LineBreaks.next(text, end);
        }
        return widest;
    }

    @Override
    public float height(CharSequence text) {
        return height(text, Float.POSITIVE_INFINITY);
    }

    @Override
    public float height(CharSequence text, float wrapWidth) {
        int lines = 0;
        for (int start = 0; start <= text.length(); lines++) {
            start = LineBreaks.next(text, LineBreaks.end(text, start, faces(), size, wrapWidth));
        }
        return lines * lineHeight();
    }

    @Override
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
