package dev.colonnade.gameplay.ui;

import dev.colonnade.render.Window;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The mouse: what it is over, and what it holds. */
@SuppressWarnings("ReferenceEquality") // A widget is itself and no other.
final class Pointer {
    private final Ui ui;
    private final @Nullable Window window;
    private @Nullable Widget hovered;
    private @Nullable Widget pressed;
    /** In window coordinates; not a number until the mouse has been seen. */
    float x = Float.NaN;

    float y = Float.NaN;
    boolean moved;
    /** The mouse was used after the last key or button, so what it is over is highlighted. */
    boolean active;

    Pointer(Ui ui, @Nullable Window window) {
        this.ui = ui;
        this.window = window;
    }

    @Nullable
    Widget hovered() {
        return hovered;
    }

    @Nullable
    Widget pressed() {
        return pressed;
    }

    /** What takes the mouse at a place. A captured cursor is over nothing. */
    @Nullable
    Widget hit(float atX, float atY) {
        float scale = ui.layOut();
        Layers.Layer menu = ui.layers.menu();
        if (menu != null) {
            return menu.widget.hit(atX / scale, atY / scale);
        } else if (window != null && window.isCursorCaptured()) {
            return null;
        }
        List<Layers.Layer> all = ui.layers.all();
        for (int i = all.size() - 1; i >= 0; i--) {
            Widget found = all.get(i).isInSight() ? all.get(i).widget.hit(atX / scale, atY / scale) : null;
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** The innermost panel under the mouse that scrolls. */
    @Nullable
    Panel scrollable() {
        for (Widget under = hit(x, y); under != null; under = under.parent) {
            if (under instanceof Panel panel && panel.scroller.isNeeded()) {
                return panel;
            }
        }
        return null;
    }

    void press(float atX, float atY) {
        pressed = hit(atX, atY);
        if (pressed == null || pressed.isUsable()) {
            ui.layers.setFocus(pressed);
        }
        drag(atX, atY, true);
    }

    void release(float atX, float atY) {
        drag(atX, atY, false);
        Widget clicked = pressed;
        pressed = null;
        if (clicked != null && clicked == hit(atX, atY) && clicked.isUsable()) {
            clicked.click();
        }
    }

    void letGo() {
        pressed = null;
        hovered = null;
    }

    /** In a menu the focus follows a moving mouse, so only one widget is ever lit. It does not leave a field that is being typed in. */
    void update() {
        Widget under = active ? hit(x, y) : null;
        under = under != null && under.isUsable() ? under : null;
        boolean leadsFocus = ui.layers.menu() != null && !(ui.layers.focus() instanceof TextField);
        if (moved && pressed != null) {
            drag(x, y, false);
        } else if (moved && leadsFocus && under != null) {
            ui.layers.setFocus(under);
        }
        hovered = leadsFocus ? null : under;
        moved = false;
    }

    private void drag(float atX, float atY, boolean first) {
        if (pressed != null && pressed.isVisible() && pressed.isEnabled()) {
            float scale = ui.layOut();
            pressed.drag(ui.pen, atX / scale - pressed.x, atY / scale - pressed.y, first);
        }
    }
}
