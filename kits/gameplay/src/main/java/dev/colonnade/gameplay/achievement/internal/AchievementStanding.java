package dev.colonnade.gameplay.achievement.internal;

import dev.colonnade.gameplay.achievement.Achievements;
import dev.colonnade.gameplay.achievement.internal.config.Achievement;
import dev.colonnade.gameplay.text.TextLine;

/** An achievement with a profile's progress. */
record AchievementStanding(Achievement achievement, boolean isUnlocked, double progress)
        implements Achievements.Standing {
    @Override
    public String id() {
        return achievement.name();
    }

    @Override
    public TextLine title() {
        return achievement.title();
    }

    @Override
    public TextLine description() {
        return achievement.description();
    }

    @Override
    public boolean isHidden() {
        return achievement.hidden();
    }

    @Override
    public int count() {
        return achievement.count();
    }
}
