package dev.colonnade.gameplay.language.internal;

import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.language.Translation;
import dev.colonnade.gameplay.language.internal.config.LanguageConfig;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the lines and translations that have lost one another, or may. */
public final class LineChecks {
    private static final Pattern VALUE = Pattern.compile("\\{\\{|\\{([^{}:]*+)[^{}]*+}");

    private LineChecks() {}

    public static void checkWhole(LanguageConfig plan, Checker checker) {
        Map<String, TextLine> byId = new HashMap<>();
        for (TextLine line : GameLines.all(checker)) {
            TextLine first = byId.putIfAbsent(line.id(), line);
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
                TextLine line = byId.get(id);
                if (line == null) {
                    checker.warn(
                            "oldTranslation",
                            entry.position(),
                            "no line has the ID '%s', so its translation into '%s' is not used"
                                    .formatted(id, translation.language().code()));
                } else if (id.equals(Texts.idOf(line.source()))
                        && !entry.text().isBlank()
                        && !valuesIn(entry.text()).equals(valuesIn(line.source()))) {
                    checker.warn(
                            "changedBraces",
                            entry.position(),
                            "the source has the values %s in braces, and this translation has %s"
                                    .formatted(valuesIn(line.source()), valuesIn(entry.text())));
                }
            });
        }
    }

    /** A doubled brace is the brace itself, and a translator may choose another format after the colon. */
    private static Set<String> valuesIn(String text) {
        return VALUE.matcher(text)
                .results()
                .flatMap(match -> Stream.ofNullable(match.group(1)))
                .map(String::strip)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public static void check(LanguageConfig config, Checker checker) {
        config.list().forEach(language -> checker.declare(NameKind.LANGUAGE, Located.of(language.code())));
        checker.refer(NameKind.LANGUAGE, config.start());
        config.texts().forEach(checker::check);
    }
}
