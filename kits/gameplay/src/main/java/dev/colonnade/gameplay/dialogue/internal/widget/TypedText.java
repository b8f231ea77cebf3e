package dev.colonnade.gameplay.dialogue.internal.widget;

import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.gameplay.ui.WidgetCanvas;

/** Text that appears letter by letter, each where it will stay. */
final class TypedText extends Widget {
    private static final FontStyle LETTERING = FontStyle.PLAIN.times(1.1f);

    private final float lettersPerSecond;
    private final StringBuilder shown = new StringBuilder();
    private String text = "";
    private String wrapped = "";
    private float wrappedAt = -1;
    private float letters;

    /** At a rate of 0, all of it is there at once. */
    TypedText(float lettersPerSecond) {
        this.lettersPerSecond = lettersPerSecond;
    }

    /** Changes the words, as for another language, and does not start again. */
    void set(String words) {
        if (!words.equals(text)) {
            text = words;
            wrappedAt = -1;
            relayout();
        }
    }

    void restart() {
        letters = lettersPerSecond == 0 ? Float.POSITIVE_INFINITY : 0;
    }

    void advance(float seconds) {
        letters = isTyping() ? letters + seconds * lettersPerSecond : Float.POSITIVE_INFINITY;
    }

    void finish() {
        letters = Float.POSITIVE_INFINITY;
    }

    boolean isTyping() {
        return letters < text.length();
    }

    String text() {
        return text;
    }

    @Override
    protected float naturalWidth(WidgetCanvas pen) {
        return pen.width(text, LETTERING);
    }

    @Override
    protected float naturalHeight(WidgetCanvas pen, float width) {
        return Math.max(2 * pen.lineHeight(LETTERING), pen.height(wrapped(pen, width), LETTERING, width));
    }

    @Override
    protected void paint(WidgetCanvas pen, float left, float top, float width, float height) {
        String all = wrapped(pen, width);
        int end = (int) Math.min(letters, all.length());
        shown.setLength(0);
        shown.append(all, 0, end > 0 && Character.isHighSurrogate(all.charAt(end - 1)) ? end - 1 : end);
        pen.text(shown, left, top, width, pen.height(shown, LETTERING, width), LETTERING, UiColor.Role.TEXT);
    }

    /** The lines are broken beforehand, or a word would start on one and jump to the next. */
    private String wrapped(WidgetCanvas pen, float width) {
        if (width != wrappedAt) {
            StringBuilder broken = new StringBuilder(text);
            int lineStart = 0;
            int space = -1;
            for (int at = 0; at <= text.length(); at++) {
                char letter = at == text.length() ? '\n' : text.charAt(at);
                if (letter == ' ' || letter == '\n') {
                    if (space >= lineStart && pen.width(text.substring(lineStart, at), LETTERING) > width) {
                        broken.setCharAt(space, '\n');
                        lineStart = space + 1;
                    }
                    space = at;
                    lineStart = letter == '\n' ? at + 1 : lineStart;
                }
            }
            wrapped = broken.toString();
            wrappedAt = width;
        }
        return wrapped;
    }
}
