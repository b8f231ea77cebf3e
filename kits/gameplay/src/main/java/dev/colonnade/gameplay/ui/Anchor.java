package dev.colonnade.gameplay.ui;

/** The point of its container that a widget is pinned to. Offsets run inwards from an edge, and right and down from the middle. */
public enum Anchor {
    TOP_LEFT(0, 0),
    TOP(0.5f, 0),
    TOP_RIGHT(1, 0),
    LEFT(0, 0.5f),
    CENTER(0.5f, 0.5f),
    RIGHT(1, 0.5f),
    BOTTOM_LEFT(0, 1),
    BOTTOM(0.5f, 1),
    BOTTOM_RIGHT(1, 1);

    final float across;
    final float down;

    Anchor(float across, float down) {
        this.across = across;
        this.down = down;
    }

    /** Lays a widget out within a rectangle, which it does not outgrow. */
    void place(Widget widget, WidgetCanvas pen, float left, float top, float width, float height) {
        float w = widget.widthIn(pen, room(across, widget.offsetX, width));
        float h = widget.heightIn(pen, w, room(down, widget.offsetY, height));
        widget.place(
                pen,
                left + (width - w) * across + (across == 1 ? -widget.offsetX : widget.offsetX),
                top + (height - h) * down + (down == 1 ? -widget.offsetY : widget.offsetY),
                w,
                h);
    }

    private static float room(float share, float offset, float length) {
        return Math.max(0, length - (share == 0.5f ? 2 * Math.abs(offset) : Math.max(0, offset)));
    }
}
