package dev.colonnade.gameplay.achievement.internal;

import dev.colonnade.gameplay.achievement.internal.config.Achievement;
import dev.colonnade.gameplay.achievement.internal.config.AchievementConfig;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.stats.internal.Groups;

/** Checks the names in a game's achievements. */
public final class AchievementCheck {
    private AchievementCheck() {}

    public static void check(AchievementConfig config, Checker checker) {
        config.achievements().forEach(achievement -> check(achievement, checker));
    }

    private static void check(Achievement achievement, Checker checker) {
        checker.declare(NameKind.ACHIEVEMENT, achievement.id());
        checker.check(achievement.title());
        checker.check(achievement.description());
        achievement.unlocks().forEach(slot -> checker.refer(NameKind.SLOT, slot));
        Achievement.Trigger trigger = achievement.trigger();
        if (trigger != null) {
            KitEvent.check(trigger.event(), trigger.subject(), checker);
            checker.check(trigger.condition());
            Groups.refer(checker, trigger.group(), trigger.event().source());
        }
    }
}
