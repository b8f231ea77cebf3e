package dev.colonnade.overlay;

/**
 * How text looks, and so how much room it takes. Lengths are in window coordinates. Measuring needs no renderer, is the same on
 * every display, and makes no garbage. Start with {@link #of}; each {@code with} returns a changed copy.
 */
public sealed interface TextStyle permits TextStyleValues {
    float MAX_SIZE = 4096;

    /** Which part of each line is placed. */
    enum Align {
        LEFT,
        CENTER,
        RIGHT
    }

    /** White, left-aligned text in {@link Font#sans}. */
    static TextStyle of(float size) {
        return new TextStyleValues(Font.sans(), size, 0xFFFFFFFF, Align.LEFT, 1);
    }

    Font font();

    /** The size of an em, as in CSS; at most {@link #MAX_SIZE}. */
    float size();

    /** In sRGB, as {@code 0xAARRGGBB}. */
    int color();

    Align align();

    /** A factor of the font's own distance between lines. */
    float lineSpacing();

    TextStyle withFont(Font value);

    TextStyle withSize(float value);

    TextStyle withColor(int value);

    TextStyle withAlign(Align value);

    TextStyle withLineSpacing(float value);

    float lineHeight();

    /** From the top of a line to its baseline. */
    float baseline();

    /** The width of the widest line. */
    float width(CharSequence text);

    /** The width of the widest line, once the text is wrapped. */
    float width(CharSequence text, float wrapWidth);

    /** The height of all lines. Empty text has one. */
    float height(CharSequence text);

    /** The height of all lines, once the text is wrapped. */
    float height(CharSequence text, float wrapWidth);

    /** How far the {@code char}s from {@code start} up to {@code end} of one line move the pen, as for placing a caret. */
    float advance(CharSequence text, int start, int end);
}
