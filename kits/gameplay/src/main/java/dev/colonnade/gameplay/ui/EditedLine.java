package dev.colonnade.gameplay.ui;

import dev.colonnade.input.Key;
import java.text.BreakIterator;
import java.util.Locale;

/** A line of text with a caret and a selection. The caret moves by whole characters as a reader sees them, accents and all. */
final class EditedLine {
    String text = "";
    int caret;
    /** The other end of the selection. */
    int mark;
    /** In code points. */
    int maxLength = 256;

    int start() {
        return Math.min(caret, mark);
    }

    int end() {
        return Math.max(caret, mark);
    }

    void set(String value) {
        text = "";
        moveTo(0, false);
        insert(value);
    }

    /** Replaces the selection by as much of a text as fits, less its control characters. If none is left, nothing changes. */
    void insert(String value) {
        int kept = text.codePointCount(0, start()) + text.codePointCount(end(), text.length());
        int[] fitting = value.codePoints()
                .filter(EditedLine::isPrintable)
                .limit(Math.max(0, maxLength - kept))
                .toArray();
        if (fitting.length > 0) {
            replace(new String(fitting, 0, fitting.length));
        }
    }

    void moveTo(int index, boolean selecting) {
        caret = index;
        mark = selecting ? mark : index;
    }

    /** Replaces the selection, unless the character is a control or one too many. */
    void type(int codePoint) {
        insert(Character.toString(codePoint));
    }

    void press(Key key, boolean shift, boolean control) {
        boolean collapses = caret != mark && !shift;
        switch (key) {
            case ARROW_LEFT -> moveTo(collapses ? start() : beside(caret, -1, control), shift);
            case ARROW_RIGHT -> moveTo(collapses ? end() : beside(caret, 1, control), shift);
            case HOME -> moveTo(0, shift);
            case END -> moveTo(text.length(), shift);
            case BACKSPACE, DELETE -> {
                if (caret == mark) {
                    caret = beside(caret, key == Key.DELETE ? 1 : -1, control);
                }
                replace("");
            }
            case A -> {
                if (control) {
                    mark = 0;
                    caret = text.length();
                }
            }
            default -> {}
        }
    }

    /** The next place for the caret in a direction, by a character or by a word. */
    int beside(int from, int direction, boolean byWord) {
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(text);
        int at = from;
        while (direction < 0 ? at > 0 : at < text.length()) {
            at = direction < 0 ? characters.preceding(at) : characters.following(at);
            if (!byWord || (at > 0 && at < text.length() && text.charAt(at - 1) == ' ' && text.charAt(at) != ' ')) {
                break;
            }
        }
        return at;
    }

    private void replace(String with) {
        text = text.substring(0, start()) + with + text.substring(end());
        moveTo(start() + with.length(), false);
    }

    private static boolean isPrintable(int codePoint) {
        return !Character.isISOControl(codePoint) && Character.getType(codePoint) != Character.SURROGATE;
    }
}
