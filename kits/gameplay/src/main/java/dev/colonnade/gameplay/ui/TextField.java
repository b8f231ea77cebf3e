package dev.colonnade.gameplay.ui;

import dev.colonnade.input.Key;
import dev.colonnade.render.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A line that the player types while it has the focus. With a gamepad, accepting it opens a keyboard on the screen. */
public final class TextField extends Control {
    private static final float PAD = 8;
    private static final UiColor SELECTION = UiColor.of(0x6662AEF5);

    final EditedLine line = new EditedLine();
    private final List<Consumer<String>> changes = new ArrayList<>();
    private final List<Consumer<String>> submits = new ArrayList<>();
    private String placeholder = "";
    private float scroll;
    private float idleSeconds;
    /** It is the one above the keys on the screen, which have the focus. */
    boolean typedOnScreen;

    /** @param text what stands beside it, which may be empty */
    public TextField(String text) {
        super(text);
    }

    /** What it shows while it is empty. */
    public TextField placeholder(String hint) {
        placeholder = hint;
        return this;
    }

    /** In code points; 256 unless given. */
    public TextField maxLength(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("A text field must hold at least one character, not " + count);
        }
        line.maxLength = count;
        return set(value());
    }

    /** Adds a listener for the changes that the player makes. */
    public TextField onChange(Consumer<String> listener) {
        changes.add(listener);
        return this;
    }

    /** Adds a listener for Enter, and for Done on the screen's keyboard. */
    public TextField onSubmit(Consumer<String> listener) {
        submits.add(listener);
        return this;
    }

    public String value() {
        return line.text;
    }

    public String selection() {
        return line.text.substring(line.start(), line.end());
    }

    /** Leaves out control characters and what is too long, and tells no listener. */
    public TextField set(String value) {
        line.set(value);
        return this;
    }

    @Override
    protected boolean handle(UiCommand command) {
        Ui ui = ui();
        if (command == UiCommand.ACCEPT && ui != null) {
            ScreenKeyboard.open(ui, this);
            return true;
        }
        return false;
    }

    @Override
    protected void drag(WidgetCanvas pen, float across, float down, boolean first) {
        float wanted = across - partLeft(pen, w) - PAD + scroll;
        int at = 0;
        while (at < line.text.length()) {
            int next = line.beside(at, 1, false);
            if (wanted < (pen.advance(line.text, at) + pen.advance(line.text, next)) / 2) {
                break;
            }
            at = next;
        }
        line.moveTo(at, !first);
        idleSeconds = 0;
    }

    /** Returns whether the key is the field's, and not one that leaves it. */
    boolean press(Key key, boolean shift, boolean control) {
        switch (key) {
            case ESCAPE, TAB, ARROW_UP, ARROW_DOWN, PAGE_UP, PAGE_DOWN -> {
                return false;
            }
            case ENTER, NUMPAD_ENTER -> submit();
            case C, X, V -> {
                Ui ui = ui();
                if (control && ui != null) {
                    ui.engine.window().ifPresent(window -> edit(() -> useClipboard(key, window)));
                }
            }
            default -> edit(() -> line.press(key, shift, control));
        }
        return true;
    }

    private void useClipboard(Key key, Window window) {
        if (key == Key.V) {
            line.insert(
                    window.clipboard().lines().collect(Collectors.joining(" ")).replace('\t', ' '));
        } else if (!selection().isEmpty()) {
            window.setClipboard(selection());
            if (key == Key.X) {
                line.press(Key.DELETE, false, false);
            }
        }
    }

    void type(int codePoint) {
        edit(() -> line.type(codePoint));
    }

    void edit(Runnable change) {
        String before = line.text;
        change.run();
        idleSeconds = 0;
        if (!before.equals(line.text)) {
            changes.forEach(listener -> listener.accept(line.text));
        }
    }

    void submit() {
        submits.forEach(listener -> listener.accept(line.text));
    }

    @Override
    void update() {
        super.update();
        Ui ui = ui();
        idleSeconds = ui == null ? 0 : (idleSeconds + ui.frameSeconds()) % 1;
    }

    @Override
    protected boolean isFocusable() {
        return !typedOnScreen;
    }

    @Override
    float partWidth(WidgetCanvas pen) {
        return 15 * pen.theme().fontSize();
    }

    @Override
    void paintPart(WidgetCanvas pen, float left, float top, float width, float height) {
        boolean editing = typedOnScreen || hasFocus();
        float room = Math.max(0, width - 2 * PAD);
        float caret = pen.advance(line.text, line.caret);
        float furthest = Math.max(0, pen.advance(line.text, line.text.length()) - room);
        scroll = editing ? Math.min(Math.clamp(scroll, caret - room, caret), furthest) : 0;
        float start = left + PAD - scroll;
        float lineHeight = pen.lineHeight(FontStyle.PLAIN);
        float lineTop = top + (height - lineHeight) / 2;
        pen.fill(left, top + 5, width, height - 10, pen.theme().radius() / 2, UiColor.Role.TRACK);
        pen.pushClip(left + PAD - 2, top, room + 4, height);
        if (editing) {
            float mark = pen.advance(line.text, line.mark);
            pen.fill(start + Math.min(caret, mark), lineTop, Math.abs(caret - mark), lineHeight, 0, SELECTION);
        }
        boolean empty = line.text.isEmpty();
        pen.unwrapped(empty ? placeholder : line.text, start, lineTop, empty ? UiColor.Role.MUTED : UiColor.Role.TEXT);
        if (editing && idleSeconds < 0.6f) {
            pen.fill(start + caret - 1, lineTop, 2, lineHeight, 0, UiColor.Role.ACCENT);
        }
        pen.popClip();
    }
}
