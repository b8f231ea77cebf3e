package dev.colonnade.gameplay.player.internal.config;

import dev.colonnade.level.config.Located;

/** A gesture, by its name and the clip or role that plays it. */
public record Emote(Located name, String clip) {
    public static Emote of(String name, String clip) {
        return new Emote(Located.of(name), clip);
    }
}
