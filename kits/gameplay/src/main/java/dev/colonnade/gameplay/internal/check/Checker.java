package dev.colonnade.gameplay.internal.check;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.ConfigNames;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects what the sections of a game declare and refer to, in any order, and finds what does not fit together. */
public final class Checker {
    private record Reference(NameKind kind, Located name) {}

    private static final Comparator<Finding> FILE_ORDER = Comparator.comparing(
                    (Finding finding) -> finding.where().file())
            .thenComparingInt(finding -> finding.where().line())
            .thenComparingInt(finding -> finding.where().column())
            .thenComparing(Finding::message);

    private final Map<NameKind, Map<String, SourcePosition>> declared = new EnumMap<>(NameKind.class);
    private final List<Reference> references = new ArrayList<>();
    private final List<Finding> reported = new ArrayList<>();
    private final List<Object> noted = new ArrayList<>();

    private final List<LevelConfig> levels;

    /** Starts a check of a game that has these levels. */
    public Checker(List<LevelConfig> levels) {
        this.levels = List.copyOf(levels);
    }

    public List<LevelConfig> levels() {
        return levels;
    }

    /** Uses every name that the levels' entity definitions have at this path of their {@code config}, or in a list there. */
    public void referFromLevels(NameKind kind, String... path) {
        for (LevelConfig level : levels) {
            for (EntityDefinition definition : level.definitions()) {
                ConfigNames.in(definition, path).forEach(name -> refer(kind, name));
            }
        }
    }

    /** Defines a name. A second definition is an error. */
    public void declare(NameKind kind, Located name) {
        SourcePosition first = names(kind).putIfAbsent(name.value(), name.source());
        if (first != null) {
            error(
                    "duplicateName",
                    name.source(),
                    "the %s '%s' is already defined at %s".formatted(kind, name.value(), first));
        }
    }

    /** Defines a name that may be defined again, as an object's may in each level. */
    public void allow(NameKind kind, Located name) {
        names(kind).putIfAbsent(name.value(), name.source());
    }

    /** Uses a name, which is an error unless something defines it. Null uses none. */
    public void refer(NameKind kind, @Nullable Located name) {
        if (name != null) {
            references.add(new Reference(kind, name));
        }
    }

    /** Notes a line for the export and its checks, unless it has no words. */
    public void check(TextLine line) {
        if (!line.source().isEmpty()) {
            note(line);
        }
    }

    /** Checks the keys of a script's actions, refers to the names in them, and notes each {@link Script.Line}. */
    public void check(Script script) {
        script.lines().forEach(this::note);
        script.lines().forEach(line -> ActionCheck.check(line.action(), line.source(), this));
    }

    /** Refers to the names in a condition, and notes each {@link Comparison}. */
    public void check(Condition condition) {
        condition.comparisons().forEach(this::refer);
    }

    /** Keeps a part of the data for the checks that need to see all of its kind. */
    public void note(Object part) {
        noted.add(part);
    }

    /** What the sections have {@linkplain #note noted}. It is complete only in the checks that come after all sections' own. */
    public <T> List<T> notes(Class<T> type) {
        return noted.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** Reports what keeps the game from running. */
    public void error(String kind, SourcePosition where, String message) {
        reported.add(new Finding(Finding.Severity.ERROR, kind, where, message));
    }

    /** Reports what is probably a mistake. */
    public void warn(String kind, SourcePosition where, String message) {
        reported.add(new Finding(Finding.Severity.WARNING, kind, where, message));
    }

    /** All that is wrong, by file and line. */
    public List<Finding> findings() {
        Stream<Finding> unknown = references.stream()
                .filter(use -> !names(use.kind).containsKey(use.name.value()))
                .map(this::unknown);
        return Stream.concat(reported.stream(), unknown)
                .distinct()
                .sorted(FILE_ORDER)
                .toList();
    }

    private void refer(Comparison comparison) {
        note(comparison);
        Fact fact = comparison.fact();
        NameKind kind = switch (fact.kind()) {
            case VARIABLE -> NameKind.VARIABLE;
            case ITEM, EQUIPPED -> NameKind.ITEM;
            case RESOURCE -> NameKind.RESOURCE;
            case STAT -> NameKind.STAT;
            case TRAIT -> NameKind.TRAIT;
            case QUEST, STATUS -> NameKind.QUEST;
            case HIDDEN, OFF, ALIVE -> NameKind.OBJECT;
            case ENVIRONMENT -> null;
        };
        if (kind != null) {
            refer(kind, new Located(fact.name(), comparison.source()));
        }
        if (!fact.object().isEmpty()) {
            refer(NameKind.OBJECT, new Located(fact.object(), comparison.source()));
        }
    }

    private Finding unknown(Reference use) {
        String name = use.name.value();
        String advice = Spelling.advice(name, names(use.kind).keySet());
        return new Finding(
                Finding.Severity.ERROR,
                "unknownName",
                use.name.source(),
                "unknown %s '%s'. %s".formatted(use.kind, name, advice));
    }

    private Map<String, SourcePosition> names(NameKind kind) {
        return declared.computeIfAbsent(kind, _ -> new LinkedHashMap<>());
    }
}
