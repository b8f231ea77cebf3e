package dev.colonnade.gameplay.ui;

/** A dot with four ticks around it, in the middle of the window unless it is anchored elsewhere. A top-level one gives way to the cursor. */
public final class Crosshair extends Widget {
    private static final UiColor EDGE = UiColor.of(0x90000000);

    private UiColor ink = UiColor.Role.TEXT;

    public Crosshair() {
        anchor(Anchor.CENTER, 0, 0);
    }

    public Crosshair color(UiColor value) {
        ink = value;
        return this;
    }

    @Override
    protected float naturalWidth(WidgetCanvas pen) {
        return 26;
    }

    @Override
    protected float naturalHeight(WidgetCanvas pen, float width) {
        return width;
    }

    @Override
    protected void paint(WidgetCanvas pen, float left, float top, float width, float height) {
        Ui ui = ui();
        if (ui != null && ui.wantsCursor() && parent == null) {
            return;
        }
        float midX = left + width / 2 - 1;
        float midY = top + height / 2 - 1;
        mark(pen, midX, midY, 2, 2);
        mark(pen, left, midY, width / 4, 2);
        mark(pen, left + width * 0.75f, midY, width / 4, 2);
        mark(pen, midX, top, 2, height / 4);
        mark(pen, midX, top + height * 0.75f, 2, height / 4);
    }

    private void mark(WidgetCanvas pen, float left, float top, float width, float height) {
        pen.fill(left - 1, top - 1, width + 2, height + 2, 1, EDGE);
        pen.fill(left, top, width, height, 0, ink);
    }
}
