package dev.colonnade.gameplay.language;

import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.text.Line;
import java.util.HashMap;
import java.util.Map;

/** Finds the lines and translations that have lost one another, or may. */
final class LineChecks {
    private LineChecks() {}

    static void run(LanguagePlan plan, Checker checker) {
        Map<String, Line> byId = new HashMap<>();
        for (Line line : GameLines.all(checker)) {
            Line first = byId.putIfAbsent(line.id(), line);
            if (first != null && !first.source().equals(line.source())) {
                checker.warn(
                        "sameLineId",
                        line.position(),
                        "the line at %s has the ID '%s' too, so both would get one translation"
                                .formatted(first.position(), line.id()));
            }
            if (!line.isIdGiven() && !plan.translations().isEmpty()) {
                checker.warn(
                        "noLineId",
                        line.position(),
                        "the line has no 'lineId', so moving it would lose its translations");
            }
        }
        for (Translation translation : plan.translations()) {
            translation.strings().forEach((id, entry) -> {
                if (!byId.containsKey(id)) {
                    checker.warn(
                            "oldTranslation",
                            entry.position(),
                            "no line has the ID '%s', so its translation into '%s' is not used"
                                    .formatted(id, translation.language().code()));
                }
            });
        }
    }
}
