package dev.colonnade.gameplay.ui;

/** A widget that the player works: a row with its text on the left, and on the right the part that shows its value. */
public abstract class Control extends TextWidget {
    static final float INSET = 14;

    Control(String text) {
        super(text);
    }

    /** The width that the part on the right needs. */
    abstract float partWidth(WidgetCanvas pen);

    abstract void paintPart(WidgetCanvas pen, float left, float top, float width, float height);

    /** From the control's left edge. With no text, the part has all of the width. */
    final float partLeft(WidgetCanvas pen, float width) {
        return text().isEmpty() ? INSET : Math.max(width * 0.4f, width - INSET - partWidth(pen));
    }

    @Override
    protected boolean isFocusable() {
        return true;
    }

    @Override
    protected float naturalWidth(WidgetCanvas pen) {
        float part = partWidth(pen) + INSET;
        return text().isEmpty()
                ? part + INSET
                : Math.max(part / 0.6f, part + 2 * INSET + pen.width(text(), FontStyle.PLAIN));
    }

    @Override
    protected float naturalHeight(WidgetCanvas pen, float width) {
        return Math.max(pen.rowHeight(), pen.height(text(), FontStyle.PLAIN, partLeft(pen, width) - 2 * INSET) + 12);
    }

    @Override
    protected void paint(WidgetCanvas pen, float left, float top, float width, float height) {
        float part = partLeft(pen, width);
        pen.fill(left, top, width, height, pen.theme().radius(), UiColor.Role.CONTROL);
        if (isHighlighted()) {
            pen.outline(left, top, width, height, pen.theme().radius(), 2, UiColor.Role.ACCENT);
        }
        pen.text(text(), left + INSET, top, part - 2 * INSET, height, FontStyle.PLAIN, UiColor.Role.TEXT);
        paintPart(pen, left + part, top, width - part - INSET, height);
    }
}
