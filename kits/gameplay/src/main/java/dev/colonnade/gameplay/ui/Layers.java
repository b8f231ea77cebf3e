package dev.colonnade.gameplay.ui;

import dev.colonnade.engine.Engine;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The top-level widgets from back to front, and what the open menus do to the engine. */
@SuppressWarnings("ReferenceEquality") // A widget is itself and no other.
final class Layers {
    /** A top-level widget. */
    static final class Layer {
        final Widget widget;
        final @Nullable Modal modal;
        /** Only for one that is removed when it is hidden. */
        final @Nullable Runnable onClose;

        @Nullable
        Widget focus;

        boolean concealed;
        boolean spared;

        Layer(Widget widget, @Nullable Modal modal, @Nullable Runnable onClose) {
            this.widget = widget;
            this.modal = modal;
            this.onClose = onClose;
        }

        boolean isInSight() {
            return (!concealed || spared) && widget.takesRoom();
        }
    }

    private final Engine engine;
    /** The plain ones in the order added, and then the menus in the order opened. It is replaced, so a loop over it is safe. */
    private List<Layer> all = List.of();

    private @Nullable Layer menu;
    /** With no menu, the text field that was clicked. */
    private @Nullable Widget typing;

    private boolean concealed;
    private boolean paused;
    private boolean mayPause = true;

    Layers(Engine engine) {
        this.engine = engine;
    }

    List<Layer> all() {
        return all;
    }

    /** The menu in front. */
    @Nullable
    Layer menu() {
        return menu;
    }

    boolean isConcealed() {
        return concealed;
    }

    void add(Layer layer) {
        layer.concealed = concealed && layer.modal == null;
        toFront(layer);
        settle();
    }

    void remove(Widget widget) {
        Layer layer = of(widget);
        all = all.stream().filter(other -> other != layer).toList();
        widget.owner = null;
        settle();
        if (layer.onClose != null) {
            layer.onClose.run();
        }
    }

    /** A top-level widget has come into sight or left it. */
    void follow(Widget widget) {
        Layer layer = of(widget);
        if (layer.onClose != null && !widget.isShown()) {
            remove(widget);
        } else if (layer.modal != null) {
            layer.focus = null;
            layer.concealed = false;
            toFront(layer);
            settle();
        }
    }

    void spare(List<Widget> widgets) {
        all.forEach(layer -> layer.spared = widgets.stream().anyMatch(widget -> widget.isWithin(layer.widget)));
        settle();
    }

    void setMayPause(boolean value) {
        mayPause = value;
        settle();
    }

    void setConcealed(boolean value) {
        if (concealed != value) {
            concealed = value;
            all.forEach(layer -> layer.concealed = value);
            typing = null;
            settle();
        }
    }

    @Nullable
    Widget focus() {
        return menu == null ? typing : menu.focus;
    }

    void setFocus(@Nullable Widget widget) {
        for (int i = 0; i < all.size() && widget != null; i++) {
            if (all.get(i).modal != null && widget.isWithin(all.get(i).widget)) {
                all.get(i).focus = widget;
                return;
            }
        }
        typing = widget instanceof TextField ? widget : null;
        if (typing != null) {
            engine.input().releaseAll();
        }
    }

    /** Moves the focus off a widget that can no longer have it, and into a menu that has none. */
    void mendFocus() {
        if (typing != null && !typing.isUsable()) {
            typing = null;
        }
        if (menu != null && menu.focus == null) {
            menu.focus = Navigation.first(menu.widget);
            if (menu.focus != null) {
                Navigation.rewind(menu.focus);
            }
        } else if (menu != null && menu.focus != null && !menu.focus.isUsable()) {
            menu.focus = Navigation.nearest(menu.widget, menu.focus);
            if (menu.focus != null) {
                Navigation.reveal(menu.focus);
            }
        }
    }

    private void toFront(Layer layer) {
        all = Stream.concat(all.stream().filter(other -> other != layer), Stream.of(layer))
                .sorted(Comparator.comparing(one -> one.modal != null))
                .toList();
    }

    private Layer of(Widget widget) {
        return all.stream()
                .filter(layer -> layer.widget == widget)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("That is not one of this UI's top-level widgets."));
    }

    /** A pause that the game made itself is not ended by a menu. */
    private void settle() {
        boolean pauses = false;
        menu = null;
        for (Layer layer : all) {
            if (layer.modal != null && layer.isInSight()) {
                menu = layer;
                pauses |= mayPause && layer.modal.pauses();
            }
        }
        if (menu != null) {
            typing = null;
            engine.input().releaseAll();
        }
        if (pauses && !engine.isPaused()) {
            paused = true;
            engine.pause();
        } else if (!pauses && paused) {
            paused = false;
            engine.resume();
        }
    }
}
