package dev.colonnade.gameplay.ui;

/** Text to {@linkplain #onClick click}. */
public final class Button extends TextWidget {
    private static final float INSET = 10;

    private Ink ink = Ink.Role.TEXT;
    private boolean selected;

    public Button(String text) {
        super(text);
    }

    public Button(String text, Runnable action) {
        this(text);
        onClick(action);
    }

    /** The colour of its text while it is not highlighted. */
    public Button color(Ink value) {
        ink = value;
        return this;
    }

    /** Underlines it as the chosen one of several, as a tab is. */
    public void setSelected(boolean value) {
        selected = value;
    }

    public boolean isSelected() {
        return selected;
    }

    @Override
    protected boolean isFocusable() {
        return true;
    }

    @Override
    protected float naturalWidth(Pen pen) {
        return pen.width(text(), Lettering.CENTERED) + 4 * INSET;
    }

    @Override
    protected float naturalHeight(Pen pen, float width) {
        return Math.max(pen.rowHeight(), pen.height(text(), Lettering.CENTERED, width - 2 * INSET) + 12);
    }

    @Override
    protected void paint(Pen pen, float left, float top, float width, float height) {
        boolean lit = isHighlighted();
        float radius = pen.theme().radius();
        Ink letters = lit ? Ink.Role.ON_ACCENT : selected ? Ink.Role.ACCENT : ink;
        pen.fill(left, top, width, height, radius, lit ? Ink.Role.ACCENT : Ink.Role.CONTROL);
        pen.outline(left, top, width, height, radius, 1, Ink.Role.BORDER);
        if (selected) {
            pen.fill(left + width / 4, top + height - 6, width / 2, 3, 2, letters);
        }
        pen.text(text(), left + INSET, top, width - 2 * INSET, height, Lettering.CENTERED, letters);
    }
}
