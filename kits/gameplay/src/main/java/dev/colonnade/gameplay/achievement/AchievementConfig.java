package dev.colonnade.gameplay.achievement;

import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.GameSection;
import dev.colonnade.simulation.SimulationBuilder;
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

    /** A copy of the builder whose simulations tell of the events that count. They need {@link Facts}. */
    public SimulationBuilder addTo(SimulationBuilder game) {
        return achievements.isEmpty()
                ? game.copy()
                : game.copy()
                        .service(AchievementSystems.Listeners.class, AchievementSystems.Listeners.of(this))
                        .systems(AchievementSystems.class);
    }

    @Override
    public void check(Checker checker) {
        achievements.forEach(achievement -> achievement.check(checker));
    }
}
