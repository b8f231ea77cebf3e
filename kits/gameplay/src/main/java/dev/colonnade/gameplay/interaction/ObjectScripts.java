package dev.colonnade.gameplay.interaction;

import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.GameSection;
import dev.colonnade.gameplay.data.NameKind;

/** The section that checks the names of the scripts that the levels give their objects. It has no keys of its own. */
public record ObjectScripts() implements GameSection {
    @Override
    public void check(Checker checker) {
        checker.referFromLevels(NameKind.SCRIPT, "interactable", "script");
        checker.referFromLevels(NameKind.SCRIPT, "clickAction");
        checker.referFromLevels(NameKind.SCRIPT, "zoneTrigger", "onEnter");
        checker.referFromLevels(NameKind.SCRIPT, "zoneTrigger", "onLeave");
        checker.referFromLevels(NameKind.SCRIPT, "onDeath");
    }
}
