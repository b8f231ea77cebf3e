package dev.colonnade.overlay.internal.font;

/** Finds where lines end. It keeps nothing, so it makes no garbage. */
public final class LineBreaks {
    private static final String NEWLINES = "\n\r\u0085\u2028\u2029";
    private static final String BREAKS_AFTER = "-\u2010\u2013\u2014\u200B";
    private static final String NEVER_FIRST = ".,:;!?)]}%…’”、。，．・：；？！）］｝〉》」』】〕ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    private static final String NEVER_LAST = "([{‘“（［｛〈《「『【〔";

    private LineBreaks() {}

    /** Where the line from {@code start} ends: before a newline, or before the spaces at which it wraps. */
    public static int end(CharSequence text, int start, Typefaces font, float size, float wrapWidth) {
        boolean wraps = wrapWidth != Float.POSITIVE_INFINITY;
        int lastChance = start;
        int inkEnd = start;
        float ems = 0;
        for (int i = start, before = Spacing.START; i < text.length(); i += Character.charCount(before)) {
            int character = Character.codePointAt(text, i);
            if (isNewline(character)) {
                return ems * size > wrapWidth ? inkEnd : i;
            }
            ems += wraps ? Spacing.step(font, before, character) : 0;
            if (wraps && !isSpace(character)) {
                if (!isMark(character)) {
                    lastChance = mayBreak(before, character) ? inkEnd : lastChance;
                    if (ems * size > wrapWidth && inkEnd > start) {
                        return lastChance > start ? lastChance : inkEnd;
                    }
                }
                inkEnd = i + Character.charCount(character);
            }
            before = character;
        }
        return ems * size > wrapWidth ? inkEnd : text.length();
    }

    /** Where the line after one that ends at {@code end} starts. After the last, that is past the text's length. */
    public static int next(CharSequence text, int end) {
        int i = end;
        while (i < text.length() && isSpace(text.charAt(i))) {
            i++;
        }
        if (i + 1 < text.length() && text.charAt(i) == '\r' && text.charAt(i + 1) == '\n') {
            return i + 2;
        }
        return i == text.length() || isNewline(text.charAt(i)) ? i + 1 : i;
    }

    private static boolean mayBreak(int before, int character) {
        if (isSpace(before)) {
            return true;
        } else if (NEVER_FIRST.indexOf(character) >= 0 || NEVER_LAST.indexOf(before) >= 0) {
            return false;
        }
        return (BREAKS_AFTER.indexOf(before) >= 0 && !Character.isDigit(character))
                || isUnspaced(before)
                || isUnspaced(character);
    }

    /** Chinese and Japanese, which have no spaces between words. */
    private static boolean isUnspaced(int character) {
        return Character.isIdeographic(character)
                || (character >= 0x3001 && character <= 0x30FF)
                || (character >= 0xFF01 && character <= 0xFF9F);
    }

    private static boolean isNewline(int character) {
        return NEWLINES.indexOf(character) >= 0;
    }

    private static boolean isSpace(int character) {
        return character == '\t'
                || (Character.isWhitespace(character) && Character.getType(character) == Character.SPACE_SEPARATOR);
    }

    private static boolean isMark(int character) {
        int type = Character.getType(character);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK;
    }
}
