package dev.colonnade.gameplay.ui;

/** Shows an amount as a filled share of its width, with any text over it. What was just lost lingers for a moment. */
public final class Bar extends TextWidget {
    private static final UiColor LOST = UiColor.of(0xB0FFFFFF);
    private static final UiColor GLOSS = UiColor.of(0x26FFFFFF);

    private UiColor ink = UiColor.Role.ACCENT;
    private float share;
    private float lingering;

    public Bar() {
        super("");
    }

    public Bar color(UiColor value) {
        ink = value;
        return this;
    }

    /** It is empty if {@code max} is not above zero, or either is not a number. */
    public Bar set(double value, double max) {
        share = max > 0 && value / max > 0 ? (float) Math.min(value / max, 1) : 0;
        return this;
    }

    /** From 0 to 1. */
    public float share() {
        return share;
    }

    @Override
    void update() {
        super.update();
        Ui ui = ui();
        lingering = Math.max(share, ui == null ? 0 : lingering - 0.6f * ui.frameSeconds());
    }

    @Override
    protected float naturalWidth(WidgetCanvas pen) {
        return Math.max(220, pen.width(text(), FontStyle.BADGE) + 16);
    }

    @Override
    protected float naturalHeight(WidgetCanvas pen, float width) {
        return text().isEmpty() ? 14 : pen.height(text(), FontStyle.BADGE, width) + 6;
    }

    @Override
    protected void paint(WidgetCanvas pen, float left, float top, float width, float height) {
        float radius = Math.min(pen.theme().radius(), height / 2);
        pen.fill(left, top, width, height, radius, UiColor.Role.TRACK);
        pen.outline(left, top, width, height, radius, 1, UiColor.Role.BORDER);
        float inside = Math.max(0, radius - 2);
        if (lingering > share) {
            pen.fill(left + 2, top + 2, (width - 4) * lingering, height - 4, inside, LOST);
        }
        pen.fill(left + 2, top + 2, (width - 4) * share, height - 4, inside, ink);
        pen.fill(left + 4, top + 3, (width - 4) * share - 4, (height - 4) * 0.35f, inside, GLOSS);
        pen.shadowedText(text(), left, top, width, height, FontStyle.BADGE, UiColor.Role.TEXT);
    }
}
