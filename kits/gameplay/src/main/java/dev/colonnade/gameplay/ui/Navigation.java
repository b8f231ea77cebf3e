package dev.colonnade.gameplay.ui;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the widget that the focus goes to. */
final class Navigation {
    private Navigation() {}

    static @Nullable Widget first(Widget menu) {
        Widget inside = menu instanceof Panel panel ? panel.firstUsable() : null;
        return inside == null && menu.isUsable() ? menu : inside;
    }

    /** The widget that is nearest to where another was. */
    static @Nullable Widget nearest(Widget menu, Widget gone) {
        return usable(menu)
                .min(Comparator.comparingDouble(other -> Math.hypot(other.x - gone.x, other.y - gone.y)))
                .orElse(null);
    }

    /** @param wraps whether up and down go round from one end to the other */
    static Optional<Widget> next(Widget menu, Widget from, UiCommand command, boolean wraps) {
        if (command == UiCommand.NEXT || command == UiCommand.PREVIOUS) {
            List<Widget> order = usable(menu).toList();
            int step = command == UiCommand.NEXT ? 1 : -1;
            return Optional.of(order.get(Math.floorMod(order.indexOf(from) + step, order.size())));
        }
        // The innermost panel with a candidate wins, so a list is walked to its end before it is left.
        for (Panel around = from.parent; around != null; around = around.parent) {
            if (command.across() != 0
                    && !around.stacking.isRow()
                    && around.children.stream().allMatch(child -> child.anchor == null)) {
                continue;
            }
            Optional<Widget> found = usable(around)
                    .filter(other -> !from.isWithin(other) && ahead(from, other, command) > -1 && isInView(other, from))
                    .min(Comparator.comparingDouble(other -> cost(from, other, command)));
            if (found.isPresent()) {
                return found;
            }
        }
        if (!wraps || command.down() == 0) {
            return Optional.empty();
        }
        List<Widget> order = usable(menu).toList();
        return Optional.of(command == UiCommand.DOWN ? order.getFirst() : order.getLast());
    }

    /**
     * Scrolls a panel around the focus if moving on, up or down, would pass over what is out of view, as a long text is. Returns
     * whether it did.
     */
    static boolean scrollsFirst(Widget menu, Widget focus, UiCommand direction, UiCommand amount) {
        Widget to = next(menu, focus, direction, false).orElse(null);
        for (Panel around = focus.parent; around != null; around = around.parent) {
            boolean inside = to != null && to.isWithin(around);
            if ((!inside || around.scroller.isFar(Objects.requireNonNull(to), direction))
                    && around.scroller.handle(amount)) {
                return true;
            }
        }
        return false;
    }

    /** Scrolls the panels around a widget to their tops, where reading starts. */
    static void rewind(Widget widget) {
        for (Panel around = widget.parent; around != null; around = around.parent) {
            around.scroller.scrollBy(-around.scroller.offset());
        }
    }

    /** Scrolls the panels around a widget until it is in view. */
    static void reveal(Widget widget) {
        for (Panel around = widget.parent; around != null; around = around.parent) {
            widget.bounds();
            around.scroller.reveal(widget);
        }
    }

    private static Stream<Widget> usable(Widget root) {
        return root.tree().filter(Widget::isUsable);
    }

    /** A list is entered at a row that can be seen. */
    private static boolean isInView(Widget widget, Widget from) {
        for (Panel around = widget.parent; around != null && !from.isWithin(around); around = around.parent) {
            if (!around.scroller.shows(widget)) {
                return false;
            }
        }
        return true;
    }

    /** The gap from one to the other in a direction. The place of a row counts as no further out than its list's edge. */
    private static float ahead(Widget from, Widget to, UiCommand command) {
        return switch (command) {
            case LEFT -> from.x - to.x - to.w;
            case RIGHT -> to.x - from.x - from.w;
            case UP -> edge(from, to, true) - edge(to, from, false);
            case DOWN -> edge(to, from, true) - edge(from, to, false);
            default -> Float.NEGATIVE_INFINITY;
        };
    }

    private static float edge(Widget widget, Widget other, boolean top) {
        float edge = top ? widget.y : widget.y + widget.h;
        for (Panel around = widget.parent; around != null && !other.isWithin(around); around = around.parent) {
            edge = around.scroller.isNeeded() ? Math.clamp(edge, around.y, around.y + around.h) : edge;
        }
        return edge;
    }

    /** Left and right keep to their row, and up and down go to the next one. */
    private static float cost(Widget from, Widget to, UiCommand command) {
        if (command.across() != 0) {
            return ahead(from, to, command) + 4 * Math.abs(from.y + from.h / 2 - to.y - to.h / 2);
        }
        float aside = Math.max(0, Math.max(to.x - from.x - from.w, from.x - to.x - to.w));
        boolean selected = to instanceof Button button && button.isSelected();
        return ahead(from, to, command) + (selected ? 0 : 0.05f * aside + 0.01f * Math.abs(from.x - to.x));
    }
}
