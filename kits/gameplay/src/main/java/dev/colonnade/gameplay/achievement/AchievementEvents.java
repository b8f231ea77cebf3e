package dev.colonnade.gameplay.achievement;

import dev.colonnade.ecs.event.Event;

/** What {@link Achievements} emits. Only subscribers hear these, so that play never depends on a profile. */
public final class AchievementEvents {
    /** It comes once in a profile's life. */
    @Event("achievement:unlocked")
    public record AchievementUnlocked(String achievement) {}

    /** Anything in the profile has changed, whether or not it has been saved. */
    @Event("profile:changed")
    public record ProfileChanged() {}

    private AchievementEvents() {}
}
