package dev.colonnade.gameplay.stats.internal;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.yaml.Spelling;
import java.util.Set;

/** Checks the names of groups. Code may spawn entities of any group, so only a name that nearly matches a known one is reported. */
public final class Groups {
    private record Use(String group, SourcePosition where) {}

    private Groups() {}

    /** Uses a group's name, unless it is empty. */
    public static void refer(Checker checker, String group, SourcePosition where) {
        if (!group.isEmpty()) {
            checker.note(new Use(group, where));
        }
    }

    static void checkUses(Checker checker, Set<String> known) {
        for (Use use : checker.notes(Use.class)) {
            Spelling.closest(use.group, known)
                    .filter(_ -> !known.contains(use.group))
                    .ifPresent(meant -> checker.warn(
                            "unknownGroup",
                            use.where,
                            "no level has an entity of the group '%s'. Did you mean '%s'?"
                                    .formatted(use.group, meant)));
        }
    }
}
