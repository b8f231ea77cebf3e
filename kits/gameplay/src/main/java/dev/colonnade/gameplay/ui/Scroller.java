package dev.colonnade.gameplay.ui;

/** How far a column is scrolled, and its scroll bar. */
final class Scroller {
    static final float GUTTER = 14;
    /** What a notch of the wheel or an arrow key moves. */
    static final float STEP = 48;

    private final Panel panel;
    private float range;
    private float offset;
    private float grip = Float.NaN;

    Scroller(Panel panel) {
        this.panel = panel;
    }

    boolean isNeeded() {
        return range > 0;
    }

    float offset() {
        return offset;
    }

    void fit(float overflow) {
        range = overflow < 0.5f ? 0 : overflow;
    }

    /** Comes after the last {@link #fit} of a layout. */
    void settle() {
        offset = Math.min(offset, range);
    }

    /** Returns whether it moved. */
    boolean scrollBy(float units) {
        float before = offset;
        offset = Math.clamp(offset + units, 0, range);
        if (offset != before) {
            panel.relayout();
        }
        return offset != before;
    }

    boolean handle(UiCommand command) {
        float pages = command == UiCommand.PAGE_UP ? -1 : command == UiCommand.PAGE_DOWN ? 1 : 0;
        return scrollBy(command.down() * STEP + pages * 0.9f * panel.h);
    }

    /** Scrolls no further than brings a widget into view, with some of what is beside it. */
    void reveal(Widget widget) {
        float margin = Math.clamp((panel.h - widget.h) / 2, 0, STEP);
        float above = widget.y - margin - panel.y;
        scrollBy(above < 0 ? above : Math.max(0, widget.y + widget.h + margin - panel.y - panel.h));
    }

    boolean shows(Widget widget) {
        return !isNeeded() || (widget.y + widget.h > panel.y && widget.y < panel.y + panel.h);
    }

    /** Whether a widget lies more than a step out of view, above or below. */
    boolean isFar(Widget widget, UiCommand direction) {
        return (direction.down() < 0 ? panel.y - widget.y - widget.h : widget.y - panel.y - panel.h) > STEP;
    }

    void drag(float across, float down, boolean first) {
        if (first) {
            float onThumb = down - thumbTop();
            boolean onBar = isNeeded() && across >= panel.w - GUTTER;
            grip = !onBar ? Float.NaN : onThumb >= 0 && onThumb <= thumbLength() ? onThumb : thumbLength() / 2;
        }
        if (!Float.isNaN(grip) && travel() > 0) {
            scrollBy((down - grip - thumbTop()) * range / travel());
        }
    }

    void paint(WidgetCanvas pen) {
        float left = panel.x + panel.w - 8;
        pen.fill(left, panel.y + 4, 5, panel.h - 8, 3, UiColor.Role.TRACK);
        pen.fill(left, panel.y + thumbTop(), 5, thumbLength(), 3, UiColor.Role.MUTED);
    }

    private float thumbLength() {
        return Math.min(panel.h - 8, Math.max(24, (panel.h - 8) * panel.h / (panel.h + range)));
    }

    private float travel() {
        return panel.h - 8 - thumbLength();
    }

    private float thumbTop() {
        return 4 + (isNeeded() ? travel() * offset / range : 0);
    }
}
