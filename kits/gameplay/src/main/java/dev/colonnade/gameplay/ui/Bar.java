package dev.colonnade.gameplay.ui;

/** Shows an amount as a filled share of its width, with any text over it. What was just lost lingers for a moment. */
public final class Bar extends TextWidget {
    private static final Ink LOST = Ink.of(0xB0FFFFFF);
    private static final Ink GLOSS = Ink.of(0x26FFFFFF);

    private Ink ink = Ink.Role.ACCENT;
    private float share;
    private float lingering;

    public Bar() {
        super("");
    }

    public Bar color(Ink value) {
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
    protected float naturalWidth(Pen pen) {
        return Math.max(220, pen.width(text(), Lettering.BADGE) + 16);
    }

    @Override
    protected float naturalHeight(Pen pen, float width) {
        return text().isEmpty() ? 14 : pen.height(text(), Lettering.BADGE, width) + 6;
    }

    @Override
    protected void paint(Pen pen, float left, float top, float width, float height) {
        float radius = Math.min(pen.theme().radius(), height / 2);
        pen.fill(left, top, width, height, radius, Ink.Role.TRACK);
        pen.outline(left, top, width, height, radius, 1, Ink.Role.BORDER);
        float inside = Math.max(0, radius - 2);
        if (lingering > share) {
            pen.fill(left + 2, top + 2, (width - 4) * lingering, height - 4, inside, LOST);
        }
        pen.fill(left + 2, top + 2, (width - 4) * share, height - 4, inside, ink);
        pen.fill(left + 4, top + 3, (width - 4) * share - 4, (height - 4) * 0.35f, inside, GLOSS);
        pen.shadowedText(text(), left, top, width, height, Lettering.BADGE, Ink.Role.TEXT);
    }
}
