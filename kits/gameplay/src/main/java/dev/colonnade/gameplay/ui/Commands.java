package dev.colonnade.gameplay.ui;

import dev.colonnade.input.Key;
import dev.colonnade.input.Source;
import org.jspecify.annotations.Nullable;

/** Gives keys, buttons and typed text to the widget with the focus, and does what that leaves undone. */
final class Commands {
    private final Ui ui;
    /** Space has just accepted something, so the space that it types is for no field. */
    private boolean swallowsSpace;

    Commands(Ui ui) {
        this.ui = ui;
    }

    void type(int codePoint) {
        ui.refresh();
        if (ui.layers.focus() instanceof TextField field && !(swallowsSpace && codePoint == ' ')) {
            field.type(codePoint);
        }
    }

    void press(Source source, boolean shift, boolean control, boolean repeated) {
        UiCommand command = UiCommand.of(source, shift);
        if (repeated && (command == UiCommand.ACCEPT || command == UiCommand.CANCEL)) {
            return;
        }
        ui.refresh();
        Widget focus = ui.layers.focus();
        Layers.Layer menu = ui.layers.menu();
        swallowsSpace = source == Key.SPACE && !(focus instanceof TextField);
        if (source instanceof Key key && focus instanceof TextField field && field.press(key, shift, control)) {
            if (command == UiCommand.ACCEPT && key != Key.SPACE && menu == null) {
                ui.layers.setFocus(null);
            }
        } else if (menu == null || menu.modal == null) {
            if (command == UiCommand.CANCEL) {
                ui.layers.setFocus(null);
            }
        } else if ((command != null && isHandled(focus == null ? menu.widget : focus, command))
                || (!repeated && menu.widget.handlePress(source))) {
            ui.invalidate();
        } else if ((command == UiCommand.CANCEL && menu.modal.closesOnCancel())
                || (!repeated && closes(menu.modal, source))) {
            menu.widget.hide();
        } else if (command != null && focus != null) {
            move(menu.widget, focus, command, repeated);
        }
    }

    private void move(Widget menu, Widget focus, UiCommand command, boolean repeated) {
        boolean pages = command == UiCommand.PAGE_UP || command == UiCommand.PAGE_DOWN;
        UiCommand step = !pages ? command : command == UiCommand.PAGE_UP ? UiCommand.UP : UiCommand.DOWN;
        if (step.down() != 0 && Navigation.scrollsFirst(menu, focus, step, command)) {
            return;
        }
        Widget to = focus;
        for (int count = pages ? 5 : 1; count > 0; count--) {
            to = Navigation.next(menu, to, step, !repeated && !pages).orElse(to);
        }
        ui.focus(to);
    }

    private static boolean isHandled(@Nullable Widget widget, UiCommand command) {
        return widget != null && (widget.handle(command) || isHandled(widget.parent, command));
    }

    private boolean closes(Modal modal, Source source) {
        return modal.closedBy().stream().anyMatch(action -> ui.isBound(action, source));
    }
}
