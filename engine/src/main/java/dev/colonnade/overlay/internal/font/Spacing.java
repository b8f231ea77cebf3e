package dev.colonnade.overlay.internal.font;

/** How far characters move the pen, in ems. */
public final class Spacing {
    /** What comes before the first character of a line. */
    public static final int START = 0;

    private static final int SPACES_IN_A_TAB = 4;

    private Spacing() {}

    /** The character's kerning and its advance. */
    public static float step(Typefaces font, int before, int character) {
        return kerning(font, before, character) + advance(font, character);
    }

    public static float advance(Typefaces font, int character) {
        if (character == '\t') {
            return SPACES_IN_A_TAB * advance(font, ' ');
        } else if (isHidden(character)) {
            return 0;
        } else if (Character.isSpaceChar(character) && !font.has(character)) {
            return character == '\u3000' ? 1 : 0.25f;
        }
        Typeface face = font.faceOf(character);
        return face.advance(face.glyph(character));
    }

    public static float kerning(Typefaces font, int before, int character) {
        if (isHidden(before) || isHidden(character)) {
            return 0;
        }
        Typeface face = font.faceOf(character);
        return face.equals(font.faceOf(before)) ? face.kerning(face.glyph(before), face.glyph(character)) : 0;
    }

    public static boolean hasInk(int character) {
        return !isHidden(character) && !Character.isSpaceChar(character);
    }

    /** Controls, joiners, marks of direction and variation selectors, which are not to become boxes. */
    private static boolean isHidden(int character) {
        int type = Character.getType(character);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || (character >= 0xFE00 && character <= 0xFE0F)
                || (character >= 0xE0100 && character <= 0xE01EF);
    }
}
