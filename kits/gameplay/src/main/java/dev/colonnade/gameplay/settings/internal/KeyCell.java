package dev.colonnade.gameplay.settings.internal;

import dev.colonnade.gameplay.internal.SourceNames;
import dev.colonnade.gameplay.ui.Bar;
import dev.colonnade.gameplay.ui.Button;
import dev.colonnade.gameplay.ui.FontStyle;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Modal;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Size;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.ui.UiColor;
import dev.colonnade.gameplay.ui.UiCommand;
import dev.colonnade.input.Binding;
import dev.colonnade.input.CaptureOptions;
import dev.colonnade.input.Captured;
import dev.colonnade.input.DeviceType;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Key;
import dev.colonnade.overlay.TextStyle;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One binding on the screen: accepting it asks for another, and erasing clears it. It is red while it is in conflict. */
final class KeyCell extends Panel {
    static final float WIDTH = 136;
    /** Any button of a gamepad can be bound, so none can cancel. */
    private static final int WAIT_SECONDS = 5;

    private final Ui ui;
    private final Keys keys;
    private final Keys.Cell cell;
    private final Function<Keys.Row, String> names;
    private final Button button = new Button("");
    private long seenRevision = -1;
    private String conflict = "";

    KeyCell(Ui ui, Keys keys, Keys.Cell cell, Function<Keys.Row, String> names) {
        super(false);
        this.ui = ui;
        this.keys = keys;
        this.cell = cell;
        this.names = names;
        String id = "settings.%s%s.%s%d"
                .formatted(
                        cell.row().opposite() ? "-" : "",
                        cell.row().action(),
                        cell.gamepad() ? "button" : "key",
                        cell.index() + 1);
        add(button.onClick(this::ask).id(id)).width(Size.of(WIDTH)).onUpdate(this::follow);
    }

    /** A sentence about what else its binding does; empty if nothing. */
    String conflict() {
        return conflict;
    }

    boolean isFocused() {
        return button.hasFocus();
    }

    @Override
    protected boolean handle(UiCommand command) {
        if (command == UiCommand.ERASE && !keys.clear(cell)) {
            refuse("This can be changed, but not cleared");
        }
        return command == UiCommand.ERASE;
    }

    private void follow() {
        if (seenRevision == keys.input.revision()) {
            return;
        }
        seenRevision = keys.input.revision();
        Optional<Binding> binding = keys.at(cell);
        String name = binding.map(SourceNames::of).map(ui::translate).orElse("–");
        String others = binding.map(keys::conflicts).orElse(List.of()).stream()
                .map(names)
                .collect(Collectors.joining(", "));
        conflict = others.isEmpty() ? "" : name + " – " + ui.translate("also used for") + ": " + others;
        button.setText(others.isEmpty() ? name : "⚠ " + name);
        button.color(
                !others.isEmpty() ? UiColor.Role.DANGER : binding.isPresent() ? UiColor.Role.TEXT : UiColor.Role.MUTED);
    }

    private void ask() {
        CaptureOptions options = cell.gamepad()
                ? CaptureOptions.DEFAULTS.withDeviceTypes(DeviceType.GAMEPAD)
                : CaptureOptions.DEFAULTS
                        .withDeviceTypes(DeviceType.KEYBOARD, DeviceType.MOUSE)
                        .withCancelledBy(Key.ESCAPE, GamepadButton.EAST);
        CompletableFuture<Captured> capture = keys.input.capture(options);
        FontStyle centered = FontStyle.PLAIN.withAlign(TextStyle.Align.CENTER);
        Bar time = new Bar().set(1, 1);
        Panel question = Panel.column(
                        new Label(names.apply(cell.row()))
                                .fontStyle(FontStyle.HEADING.withAlign(TextStyle.Align.CENTER)),
                        new Label(ui.translate(
                                        cell.gamepad()
                                                ? "Press a button on the gamepad"
                                                : "Press a key or a mouse button"))
                                .fontStyle(centered),
                        time,
                        new Label(ui.translate("To leave it as it is, wait or press Esc"))
                                .fontStyle(centered.times(0.8f))
                                .color(UiColor.Role.MUTED))
                .card()
                .gap(14);
        // The question is closed only after the UI has had the press that answers it, so that press moves nothing.
        question.width(Size.of(460)).onUpdate(() -> {
            time.set(time.share() - Math.min(ui.frameSeconds(), 0.25) / WAIT_SECONDS, 1);
            question.setShown(!capture.isDone() && time.share() > 0);
        });
        ui.popUp(question, Modal.MENU.withClosesOnCancel(false), () -> {
            if (!capture.cancel(false) && !keys.bind(cell, capture.join())) {
                refuse("That needs a key or a button");
            }
            follow();
        });
    }

    private void refuse(String reason) {
        ui.notify(Notice.of(ui.translate(reason)).withType(Notice.Type.WARNING));
    }
}
