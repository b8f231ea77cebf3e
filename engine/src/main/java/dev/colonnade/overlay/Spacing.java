package dev.colonnade.overlay;

import dev.colonnade.overlay.font.Typeface;

/** How far characters move the pen, in ems. */
final class Spacing {
    /** What comes before the first character of a line. */
    static final int START = 0;

    private static final int SPACES_IN_A_TAB = 4;

    private Spacing() {}

    /** The character's kerning and its advance. */
    static float step(Font font, int before, int character) {
        return kerning(font, before, character) + advance(font, character);
    }

    static float advance(Font font, int character) {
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

    static float kerning(Font font, int before, int character) {
        if (isHidden(before) || isHidden(character)) {
            return 0;
        }
        Typeface face = font.faceOf(character);
        return face.equals(font.faceOf(before)) ? face.kerning(face.glyph(before), face.glyph(character)) : 0;
    }

    static boolean hasInk(int character) {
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
