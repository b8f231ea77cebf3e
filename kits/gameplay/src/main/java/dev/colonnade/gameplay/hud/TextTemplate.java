package dev.colonnade.gameplay.hud;

import dev.colonnade.asset.SourcePosition;

/**
 * A text with values in braces, such as {@code Health {player.vitals.health.current}}. Doubled braces stand for themselves. Only
 * this text is parsed, and never a value that fills it.
 *
 * @param source where it is written
 */
public record TextTemplate(String text, SourcePosition source) {
    public static TextTemplate of(String text) {
        return new TextTemplate(text, SourcePosition.CODE);
    }
}
