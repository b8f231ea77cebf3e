package dev.colonnade.gameplay.achievement.internal.config;

import dev.colonnade.gameplay.internal.config.GameSection;
import java.util.List;

/** A game's achievements, in the order in which they are listed. */
public record AchievementConfig(List<Achievement> achievements) implements GameSection {
    public static final AchievementConfig EMPTY = of();

    public AchievementConfig {
        achievements = List.copyOf(achievements);
    }

    public static AchievementConfig of(Achievement... achievements) {
        return new AchievementConfig(List.of(achievements));
    }
}
