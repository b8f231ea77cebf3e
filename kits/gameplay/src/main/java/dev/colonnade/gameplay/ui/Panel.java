package dev.colonnade.gameplay.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stacks widgets in a column or a row, with anchored ones over them. A column that has too little height scrolls. */
public class Panel extends Widget {
    /** Where children lie in the room that they do not fill. */
    public enum Align {
        START,
        CENTER,
        END,
        /** Across the stack, those with no size of their own fill it. Along it, they are spread out. */
        STRETCH
    }

    private static final UiColor SHADOW = UiColor.of(0x10000000);

    final List<Widget> children = new ArrayList<>();
    final Stacking stacking;

    @SuppressWarnings("this-escape") // It only keeps the reference.
    final Scroller scroller = new Scroller(this);

    private @Nullable UiColor background;
    private boolean framed;

    protected Panel(boolean row) {
        stacking = new Stacking(children, row);
    }

    public static Panel column(Widget... children) {
        return new Panel(false).add(children);
    }

    public static Panel row(Widget... children) {
        return new Panel(true).add(children);
    }

    /**
     * Adds widgets at its end.
     *
     * @throws IllegalArgumentException if one is in use elsewhere
     */
    public final Panel add(Widget... added) {
        for (Widget child : added) {
            if (child.parent != null || child.owner != null || isWithin(child)) {
                throw new IllegalArgumentException("A widget can be in only one place, and not inside itself.");
            }
            child.parent = this;
            children.add(child);
        }
        relayout();
        return this;
    }

    public final void remove(Widget child) {
        if (children.remove(child)) {
            child.parent = null;
            relayout();
        }
    }

    public final void clear() {
        children().forEach(this::remove);
    }

    /** A copy of the list. */
    public final List<Widget> children() {
        return List.copyOf(children);
    }

    public final Panel gap(float units) {
        stacking.gap = Size.of(units).units();
        relayout();
        return this;
    }

    public final Panel padding(float units) {
        stacking.padding = Size.of(units).units();
        relayout();
        return this;
    }

    /** Across the stack. A column stretches its children unless told otherwise, and a row centres them. */
    public final Panel align(Align align) {
        stacking.align = align;
        relayout();
        return this;
    }

    /** Along the stack. */
    public final Panel justify(Align align) {
        stacking.justify = align;
        relayout();
        return this;
    }

    /** Fills it, with square corners unless it is a {@link #card}. */
    public final Panel background(@Nullable UiColor ink) {
        background = ink;
        return this;
    }

    /** Gives it the theme's background, a border, a shadow and a padding of 20. */
    public final Panel card() {
        framed = true;
        return background(UiColor.Role.PANEL).padding(20);
    }

    @Override
    protected float naturalWidth(WidgetCanvas pen) {
        return stacking.naturalWidth(pen);
    }

    @Override
    protected float naturalHeight(WidgetCanvas pen, float width) {
        return stacking.naturalHeight(pen, width);
    }

    @Override
    protected void paint(WidgetCanvas pen, float left, float top, float width, float height) {
        float radius = framed ? pen.theme().radius() * 1.5f : 0;
        for (int spread = 2; framed && spread <= 8; spread += 2) {
            pen.fill(left - spread, top - spread + 3, width + 2 * spread, height + 2 * spread, radius + spread, SHADOW);
        }
        if (background != null) {
            pen.fill(left, top, width, height, radius, background);
        }
        if (framed) {
            pen.outline(left, top, width, height, radius, 1, UiColor.Role.BORDER);
        }
        if (scroller.isNeeded()) {
            scroller.paint(pen);
            pen.pushClip(left, top, width, height);
        }
        for (int i = 0; i < children.size(); i++) {
            if (scroller.shows(children.get(i))) {
                children.get(i).draw(pen);
            }
        }
        if (scroller.isNeeded()) {
            pen.popClip();
        }
    }

    /** One that scrolls and holds nothing to focus takes the focus itself, so that keys can scroll it. */
    @Override
    protected boolean isFocusable() {
        return super.isFocusable() || (scroller.isNeeded() && !holdsFocusable());
    }

    @Override
    protected boolean handle(UiCommand command) {
        return (hasFocus() && scroller.handle(command)) || super.handle(command);
    }

    @Override
    protected void drag(WidgetCanvas pen, float across, float down, boolean first) {
        scroller.drag(across, down, first);
    }

    final boolean hasBackground() {
        return background != null;
    }

    @Override
    final void place(WidgetCanvas pen, float left, float top, float width, float height) {
        super.place(pen, left, top, width, height);
        scroller.fit(stacking.overflow(pen, width, height));
        float gutter = scroller.isNeeded() ? Math.max(0, Scroller.GUTTER - stacking.padding) : 0;
        if (gutter > 0) {
            scroller.fit(stacking.overflow(pen, width - gutter, height));
        }
        scroller.settle();
        stacking.place(pen, left, top - scroller.offset(), width - gutter, height);
        float inset = stacking.padding;
        for (int i = 0; i < children.size(); i++) {
            Widget child = children.get(i);
            if (child.anchor != null && child.takesRoom()) {
                child.anchor.place(child, pen, left + inset, top + inset, width - 2 * inset, height - 2 * inset);
            }
        }
    }

    @Override
    boolean shrinks() {
        return stacking.anyShrinks();
    }

    @Override
    final void update() {
        super.update();
        for (int i = 0; i < children.size() && takesRoom(); i++) {
            children.get(i).update();
        }
    }

    @Override
    final @Nullable Widget hit(float atX, float atY) {
        if (!takesRoom() || (scroller.isNeeded() && !covers(atX, atY))) {
            return null;
        }
        for (int i = children.size() - 1; i >= 0; i--) {
            Widget found = children.get(i).hit(atX, atY);
            if (found != null) {
                return found;
            }
        }
        return scroller.isNeeded() ? this : super.hit(atX, atY);
    }

    @Override
    final Stream<Widget> tree() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Widget::tree));
    }

    /** The first widget in it that can take the focus now. */
    final @Nullable Widget firstUsable() {
        for (int i = 0; i < children.size(); i++) {
            Widget child = children.get(i);
            Widget found = child.isUsable() ? child : child instanceof Panel inner ? inner.firstUsable() : null;
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private boolean holdsFocusable() {
        return firstUsable() != null;
    }
}
