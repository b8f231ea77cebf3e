package dev.colonnade.gameplay.achievement;

import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.Section;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.List;

/** A game's achievements, in the order in which they are listed. */
public record AchievementPlan(List<Achievement> achievements) implements Section {
    public static final AchievementPlan EMPTY = of();

    public AchievementPlan {
        achievements = List.copyOf(achievements);
    }

    public static AchievementPlan of(Achievement... achievements) {
        return new AchievementPlan(List.of(achievements));
    }

    /** A copy of the builder whose simulations tell of the events that count. They need {@link Facts}. */
    public SimulationBuilder addTo(SimulationBuilder game) {
        return achievements.isEmpty()
                ? game.copy()
                : game.copy()
                        .service(Counting.Listeners.class, Counting.Listeners.of(this))
                        .systems(Counting.class);
    }

    @Override
    public void check(Checker checker) {
        achievements.forEach(achievement -> achievement.check(checker));
    }
}
