package dev.colonnade.gameplay.interaction.internal;

import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;

/** Checks the names of the scripts that the levels give their objects. */
public final class ObjectCheck {
    private ObjectCheck() {}

    public static void check(Checker checker) {
        checker.referFromLevels(NameKind.SCRIPT, "interactable", "script");
        checker.referFromLevels(NameKind.SCRIPT, "clickAction");
        checker.referFromLevels(NameKind.SCRIPT, "zoneTrigger", "onEnter");
        checker.referFromLevels(NameKind.SCRIPT, "zoneTrigger", "onLeave");
        checker.referFromLevels(NameKind.SCRIPT, "onDeath");
    }
}
