package dev.colonnade.gameplay.ui;

import dev.colonnade.input.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A part of the user interface. A kind of your own measures and paints itself, or is a {@link Panel} of others. The methods that
 * return the widget may be called at any time. It belongs to the engine's thread.
 */
@SuppressWarnings("ReferenceEquality") // A widget is itself and no other.
public abstract class Widget {
    private final List<Runnable> clicks = new CopyOnWriteArrayList<>();
    private final List<Runnable> updates = new ArrayList<>();
    private String id = "";
    private boolean shown = true;
    private boolean enabled = true;
    private @Nullable BooleanSupplier condition;
    private boolean conditionHolds = true;
    private float opacity = 1;

    @Nullable
    Panel parent;
    /** Only a top-level widget has one. */
    @Nullable
    Ui owner;

    @Nullable
    Anchor anchor;

    float offsetX;
    float offsetY;
    Size wantedWidth = Size.FIT;
    Size wantedHeight = Size.FIT;
    boolean grows;
    float x;
    float y;
    float w;
    float h;

    protected Widget() {}

    /** Gives it a name for {@link Ui#find}. */
    public final Widget id(String name) {
        id = name;
        return this;
    }

    public final String id() {
        return id;
    }

    /** Pins it to a point of its panel, outside that one's row or column, or of the window. */
    public final Widget anchor(Anchor point, float insetX, float insetY) {
        if (!Float.isFinite(insetX + insetY)) {
            throw new IllegalArgumentException("An offset must be finite, not " + insetX + ", " + insetY);
        }
        anchor = point;
        offsetX = insetX;
        offsetY = insetY;
        return relayout();
    }

    public final Widget width(Size size) {
        wantedWidth = size;
        return relayout();
    }

    public final Widget height(Size size) {
        wantedHeight = size;
        return relayout();
    }

    public final Widget size(float width, float height) {
        return width(Size.of(width)).height(Size.of(height));
    }

    /** Makes it take a part of the room that is left in its row or column. */
    public final Widget grow() {
        grows = true;
        return relayout();
    }

    /** Adds what a click does, or accepting it while it has the focus. Any widget that has one can take the focus. */
    public final Widget onClick(Runnable action) {
        clicks.add(action);
        return this;
    }

    /** Adds something to do in each frame in which it is in sight, before the layout. */
    public final Widget onUpdate(Runnable action) {
        updates.add(action);
        return this;
    }

    /** Keeps it out of sight, even while it is {@linkplain #show shown}, unless this and any earlier test hold. They are asked in each frame. */
    public final Widget visibleWhen(BooleanSupplier test) {
        BooleanSupplier earlier = condition;
        condition = earlier == null ? test : () -> earlier.getAsBoolean() && test.getAsBoolean();
        conditionHolds = false;
        return relayout();
    }

    public final Widget show() {
        return setShown(true);
    }

    public final Widget hide() {
        return setShown(false);
    }

    public final Widget setShown(boolean value) {
        if (shown != value) {
            shown = value;
            visibilityChanged();
            // It may be drawn before the next update.
            if (shown && ui() != null) {
                update();
            }
        }
        return this;
    }

    /** Whether it was last shown or hidden; see also {@link #isVisible}. */
    public final boolean isShown() {
        return shown;
    }

    /** Whether it and all the panels around it are shown, and their conditions hold. */
    public final boolean isVisible() {
        return takesRoom() && (parent == null ? owner != null : parent.isVisible());
    }

    /** A disabled widget is dimmed, and neither it nor what is in it takes input. */
    public final Widget setEnabled(boolean value) {
        enabled = value;
        return this;
    }

    public final boolean isEnabled() {
        return enabled && (parent == null || parent.isEnabled());
    }

    public final void setOpacity(float value) {
        opacity = Math.clamp(value, 0, 1);
    }

    /** Does what a click on it does. */
    public void click() {
        clicks.forEach(Runnable::run);
    }

    public final boolean hasFocus() {
        Ui ui = ui();
        return ui != null && ui.layers.focus() == this;
    }

    /** Its place in the window now. Only a {@linkplain #isVisible visible} widget has one. */
    public final Rect bounds() {
        Ui ui = ui();
        float scale = ui == null ? 1 : ui.layOut();
        return new Rect(x * scale, y * scale, w * scale, h * scale);
    }

    /** The width that its content needs. */
    protected abstract float naturalWidth(WidgetCanvas pen);

    /** The height that its content needs at a width. */
    protected abstract float naturalHeight(WidgetCanvas pen, float width);

    protected abstract void paint(WidgetCanvas pen, float left, float top, float width, float height);

    protected boolean isFocusable() {
        return !clicks.isEmpty();
    }

    /** Returns whether it has dealt with a command, given to it or to something in it. */
    protected boolean handle(UiCommand command) {
        if (command == UiCommand.ACCEPT && isFocusable()) {
            click();
            return true;
        }
        return false;
    }

    /** For a menu: a key or a button has been pressed that no widget took as a command. Returns whether it has dealt with that. */
    protected boolean handlePress(Source source) {
        return false;
    }

    /** The mouse has been pressed on it, if {@code first}, or dragged since, to so far from its top left corner. */
    protected void drag(WidgetCanvas pen, float across, float down, boolean first) {}

    /** Whether to draw it as the one that would be clicked. */
    protected final boolean isHighlighted() {
        Ui ui = ui();
        return ui != null && (ui.layers.focus() == this || ui.pointer.hovered() == this);
    }

    /** Asks for a new layout, since what it needs has changed. */
    protected final Widget relayout() {
        Ui ui = ui();
        if (ui != null) {
            ui.invalidate();
        }
        return this;
    }

    /** Null until it, or the outermost panel around it, has been added to one. */
    protected final @Nullable Ui ui() {
        return parent == null ? owner : parent.ui();
    }

    final boolean takesRoom() {
        return shown && conditionHolds;
    }

    final boolean isUsable() {
        return isVisible() && isEnabled() && isFocusable();
    }

    final boolean isWithin(Widget other) {
        return this == other || (parent != null && parent.isWithin(other));
    }

    /** Whether it lies straight over the game, with no panel's background between. */
    final boolean isOverGame() {
        return parent == null || (!parent.hasBackground() && parent.isOverGame());
    }

    final float widthIn(WidgetCanvas pen, float room) {
        return wantedWidth.fitsIn(room) ? Math.min(naturalWidth(pen), room) : wantedWidth.in(room);
    }

    final float heightIn(WidgetCanvas pen, float width, float room) {
        return wantedHeight.fitsIn(room) ? Math.min(naturalHeight(pen, width), room) : wantedHeight.in(room);
    }

    void place(WidgetCanvas pen, float left, float top, float width, float height) {
        x = left;
        y = top;
        w = width;
        h = height;
    }

    /** Whether it gives up height when its column has too little. */
    boolean shrinks() {
        return false;
    }

    void update() {
        if (shown && condition != null && condition.getAsBoolean() != conditionHolds) {
            conditionHolds = !conditionHolds;
            visibilityChanged();
        }
        for (int i = 0; i < updates.size() && takesRoom(); i++) {
            updates.get(i).run();
        }
    }

    final void draw(WidgetCanvas pen) {
        if (takesRoom()) {
            float outer = pen.opacity();
            pen.setOpacity(outer * opacity * (enabled ? 1 : 0.4f));
            paint(pen, x, y, w, h);
            if (!(this instanceof Control || this instanceof Button) && isHighlighted()) {
                pen.outline(x, y, w, h, pen.theme().radius(), 2, UiColor.Role.ACCENT);
            }
            pen.setOpacity(outer);
        }
    }

    /** The innermost widget at a point that takes the mouse. */
    @Nullable
    Widget hit(float atX, float atY) {
        return covers(atX, atY) && isEnabled() && isFocusable() ? this : null;
    }

    final boolean covers(float atX, float atY) {
        return takesRoom() && atX >= x && atX < x + w && atY >= y && atY < y + h;
    }

    /** This and all that is in it, in order. */
    Stream<Widget> tree() {
        return Stream.of(this);
    }

    private void visibilityChanged() {
        relayout();
        if (owner != null) {
            owner.layers.follow(this);
        }
    }
}
