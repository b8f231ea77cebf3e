package dev.colonnade.gameplay.ui;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A widget that shows a text. That is drawn as it is: nothing in it is markup. */
public abstract class TextWidget extends Widget {
    private String text;
    private @Nullable String supplied;
    /** What was set before the supplier was first asked stands until that has another text. */
    private boolean setByCode;

    TextWidget(String text) {
        this.text = text;
    }

    public final String text() {
        return text;
    }

    public final void setText(String value) {
        setByCode = true;
        if (!value.equals(text)) {
            text = value;
            relayout();
        }
    }

    /** Asks a supplier in each frame in which it is in sight, and takes its text whenever that changes. */
    public final TextWidget bindText(Supplier<String> source) {
        onUpdate(() -> {
            String now = source.get();
            if (!now.equals(supplied)) {
                setText(setByCode && supplied == null ? text : now);
                supplied = now;
            }
        });
        return this;
    }
}
