package dev.colonnade.gameplay.ui;

import dev.colonnade.input.Key;
import dev.colonnade.overlay.TextStyle;
import java.util.ArrayList;
import java.util.List;

/** The keys on the screen with which a gamepad fills a text field. Cancelling leaves the field as it was. */
final class ScreenKeyboard extends Panel {
    private static final int COLUMNS = 10;
    private static final List<String> PAGES = List.of(
            "1234567890" + "qwertyuiop" + "asdfghjkl'" + "zxcvbnm,.-",
            "!?@#$%&*()" + "+=/\\:;\"_<>" + "áàâäãåçéèê" + "ëíïñóöøúüß");

    private final TextField target;
    private final TextField draft;
    private final List<Button> keys = new ArrayList<>();
    private int page;
    private boolean capitals;

    private ScreenKeyboard(Ui ui, TextField target) {
        super(false);
        this.target = target;
        draft = new TextField(target.text()).maxLength(target.line.maxLength).set(target.value());
        draft.typedOnScreen = true;
        card().gap(6)
                .add(draft)
                .anchor(Anchor.BOTTOM, 0, 24)
                .width(Size.of(36 * ui.theme().fontSize()));
        for (int start = 0; start < PAGES.getFirst().length(); start += COLUMNS) {
            Panel row = Panel.row().gap(6);
            for (int i = 0; i < COLUMNS; i++) {
                Button key = new Button("");
                keys.add(key);
                row.add(key.onClick(() -> draft.type(key.text().codePointAt(0))).width(Size.share(1f / COLUMNS)));
            }
            add(row);
        }
        add(Panel.row(
                        new Button(ui.translate("Shift"), () -> turn(page, !capitals)),
                        new Button("?!é", () -> turn((page + 1) % PAGES.size(), capitals)),
                        new Button(ui.translate("Space"), () -> draft.type(' ')).grow(),
                        new Button(ui.translate("Erase"), () -> handle(UiCommand.ERASE)),
                        new Button(ui.translate("Done"), this::finish))
                .gap(6));
        add(new Label(ui.translate("X erases    LB and RB move the caret    B cancels"))
                .fontStyle(FontStyle.SMALL.withAlign(TextStyle.Align.CENTER))
                .color(UiColor.Role.MUTED));
        turn(0, false);
    }

    static void open(Ui ui, TextField target) {
        ScreenKeyboard keyboard = new ScreenKeyboard(ui, target);
        ui.popUp(keyboard, Modal.MENU, () -> {});
        ui.focus(keyboard.keys.get(COLUMNS));
    }

    @Override
    protected boolean handle(UiCommand command) {
        return switch (command) {
            case ERASE -> draft.press(Key.BACKSPACE, false, false);
            case PAGE_UP -> draft.press(Key.ARROW_LEFT, false, false);
            case PAGE_DOWN -> draft.press(Key.ARROW_RIGHT, false, false);
            default -> super.handle(command);
        };
    }

    private void turn(int newPage, boolean newCapitals) {
        page = newPage;
        capitals = newCapitals;
        for (int i = 0; i < keys.size(); i++) {
            char letter = PAGES.get(page).charAt(i);
            keys.get(i).setText(String.valueOf(capitals ? Character.toUpperCase(letter) : letter));
        }
    }

    private void finish() {
        hide();
        target.edit(() -> target.set(draft.value()));
        target.submit();
    }
}
