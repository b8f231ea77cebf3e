package dev.colonnade.gameplay.ui;

/** Text to {@linkplain #onClick click}. */
public final class Button extends TextWidget {
    private static final float INSET = 10;

    private UiColor ink = UiColor.Role.TEXT;
    private boolean selected;

    public Button(String text) {
        super(text);
    }

    public Button(String text, Runnable action) {
        this(text);
        onClick(action);
    }

    /** The colour of its text while it is not highlighted. */
    public Button color(UiColor value) {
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
    protected float naturalWidth(WidgetCanvas pen) {
        return pen.width(text(), FontStyle.CENTERED) + 4 * INSET;
    }

    @Override
    protected float naturalHeight(WidgetCanvas pen, float width) {
        return Math.max(pen.rowHeight(), pen.height(text(), FontStyle.CENTERED, width - 2 * INSET) + 12);
    }

    @Override
    protected void paint(WidgetCanvas pen, float left, float top, float width, float height) {
        boolean lit = isHighlighted();
        float radius = pen.theme().radius();
        UiColor letters = lit ? UiColor.Role.ON_ACCENT : selected ? UiColor.Role.ACCENT : ink;
        pen.fill(left, top, width, height, radius, lit ? UiColor.Role.ACCENT : UiColor.Role.CONTROL);
        pen.outline(left, top, width, height, radius, 1, UiColor.Role.BORDER);
        if (selected) {
            pen.fill(left + width / 4, top + height - 6, width / 2, 3, 2, letters);
        }
        pen.text(text(), left + INSET, top, width - 2 * INSET, height, FontStyle.CENTERED, letters);
    }
}
