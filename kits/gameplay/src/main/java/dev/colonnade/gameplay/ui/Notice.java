package dev.colonnade.gameplay.ui;

import dev.colonnade.mesh.Texture;
import org.jspecify.annotations.Nullable;

/**
 * A message that shows for a while, in real seconds.
 *
 * @param symbol a character or two for its badge; empty for that of its type
 * @param icon a picture in place of the badge
 */
public record Notice(
        String text,
        Type type,
        float seconds,
        String symbol,
        @Nullable Texture icon) {
    /** Decides the colour and the usual symbol. */
    public enum Type {
        INFO(UiColor.Role.INFO, "i"),
        SUCCESS(UiColor.Role.SUCCESS, "✓"),
        WARNING(UiColor.Role.WARNING, "!"),
        ERROR(UiColor.Role.DANGER, "×");

        final UiColor.Role color;
        final String symbol;

        Type(UiColor.Role color, String symbol) {
            this.color = color;
            this.symbol = symbol;
        }
    }

    public Notice {
        if (!(seconds > 0 && Float.isFinite(seconds))) {
            throw new IllegalArgumentException("A notice must last a finite time above zero, not " + seconds);
        }
    }

    /** Information, for 2.5 seconds. */
    public static Notice of(String text) {
        return new Notice(text, Type.INFO, 2.5f, "", null);
    }

    public Notice withType(Type value) {
        return new Notice(text, value, seconds, symbol, icon);
    }

    public Notice withSeconds(float value) {
        return new Notice(text, type, value, symbol, icon);
    }

    public Notice withIcon(String characters) {
        return new Notice(text, type, seconds, characters, null);
    }

    public Notice withIcon(Texture picture) {
        return new Notice(text, type, seconds, "", picture);
    }
}
