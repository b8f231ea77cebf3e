package dev.colonnade.gameplay.language;

import dev.colonnade.ecs.event.Event;

/** What {@link Languages} tells the engine's bus. It is for what the player sees; a simulation that heard it would depend on the language. */
public final class LanguageEvents {
    /** Another language is in play. */
    @Event("language:changed")
    public record LanguageChanged(String code) {}

    private LanguageEvents() {}
}
