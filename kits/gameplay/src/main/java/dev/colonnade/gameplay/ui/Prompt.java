package dev.colonnade.gameplay.ui;

import dev.colonnade.gameplay.internal.SourceNames;
import java.util.Comparator;
import java.util.function.Supplier;

/** The key or button of an input action, for the device in use, beside a text. It follows rebinding. */
public final class Prompt extends TextWidget {
    private static final float GAP = 10;

    private final String action;
    private Supplier<String> keyName = () -> "";
    private String key = "";
    private boolean onGamepad;
    private long seenBindings = -1;

    public Prompt(String action, String text) {
        super(text);
        this.action = action;
    }

    /** The name that it shows, which is empty while the action has no binding. */
    public String key() {
        return key;
    }

    @Override
    void update() {
        super.update();
        Ui ui = ui();
        if (ui != null
                && (onGamepad != ui.usesGamepad()
                        || seenBindings != ui.engine.input().revision())) {
            onGamepad = ui.usesGamepad();
            seenBindings = ui.engine.input().revision();
            keyName = ui.translated(ui.engine.input().bindings(action).stream()
                    .min(Comparator.comparing(binding -> SourceNames.isOnGamepad(binding.source()) != onGamepad))
                    .map(SourceNames::of)
                    .orElse(""));
        }
        if (!key.equals(keyName.get())) {
            key = keyName.get();
            relayout();
        }
    }

    @Override
    protected float naturalWidth(WidgetCanvas pen) {
        return capWidth(pen)
                + (text().isEmpty() ? 0 : indent(pen) - capWidth(pen) + pen.width(text(), FontStyle.PLAIN));
    }

    @Override
    protected float naturalHeight(WidgetCanvas pen, float width) {
        return Math.max(capHeight(pen), pen.height(text(), FontStyle.PLAIN, width - indent(pen)));
    }

    @Override
    protected void paint(WidgetCanvas pen, float left, float top, float width, float height) {
        float side = capHeight(pen);
        float capTop = top + (height - side) / 2;
        float radius = onGamepad ? side / 2 : Math.min(6, pen.theme().radius());
        pen.fill(left, capTop + 2, capWidth(pen), side, radius, UiColor.Role.TRACK);
        pen.fill(left, capTop, capWidth(pen), side, radius, UiColor.Role.TEXT);
        pen.text(key, left, capTop, capWidth(pen), side, FontStyle.BADGE, UiColor.Role.CONTROL);
        pen.shadowedText(
                text(), left + indent(pen), top, width - indent(pen), height, FontStyle.PLAIN, UiColor.Role.TEXT);
    }

    private float indent(WidgetCanvas pen) {
        return key.isEmpty() ? 0 : capWidth(pen) + GAP;
    }

    private float capWidth(WidgetCanvas pen) {
        return key.isEmpty() ? 0 : Math.max(capHeight(pen), pen.width(key, FontStyle.BADGE) + 16);
    }

    private static float capHeight(WidgetCanvas pen) {
        return Math.round(pen.theme().fontSize() * 1.6f);
    }
}
