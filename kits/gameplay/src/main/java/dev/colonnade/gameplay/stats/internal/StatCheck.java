package dev.colonnade.gameplay.stats.internal;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.stats.internal.config.Characteristic;
import dev.colonnade.gameplay.stats.internal.config.EnvironmentValue;
import dev.colonnade.gameplay.stats.internal.config.Stat;
import dev.colonnade.gameplay.stats.internal.config.StatConfig;
import dev.colonnade.gameplay.stats.internal.config.StatRule;
import dev.colonnade.gameplay.stats.internal.config.Trait;
import dev.colonnade.gameplay.stats.internal.rule.EnvironmentFacts;
import dev.colonnade.gameplay.stats.internal.rule.StatBook;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlValue;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks a game's stats, traits, characteristics and rules, and the levels' uses of them. */
public final class StatCheck {
    private StatCheck() {}

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}_-]+");

    public static void check(StatConfig config, Checker checker) {
        config.stats().forEach(stat -> checkStat(checker, stat));
        Stream.concat(Stat.BUILT_IN.stream().map(Stat::name), StatConfig.GAUGES.stream())
                .filter(path ->
                        config.stats().stream().noneMatch(stat -> stat.name().equals(path)))
                .forEach(path -> checker.allow(NameKind.STAT, Located.of(path)));
        for (Trait trait : config.traits()) {
            checkWord(checker, trait.name());
            checker.declare(NameKind.TRAIT, trait.name());
            trait.rules().forEach(rule -> check(rule, checker));
        }
        config.characteristics().forEach(characteristic -> check(characteristic, checker));
        config.rules().forEach(rule -> check(rule, checker));
        checker.referFromLevels(NameKind.TRAIT, "stats", "traits");
        checker.referFromLevels(NameKind.CHOICE, "stats", "choices");
        checker.levels().stream()
                .flatMap(level -> level.definitions().stream())
                .flatMap(definition -> definition.configData().read(StatCheck::baselinesIn).stream())
                .forEach(stat -> {
                    checker.refer(NameKind.STAT, stat);
                    refuseGauge(checker, stat);
                });
        try {
            var _ = new StatBook(config);
        } catch (StatBook.TooMany e) {
            checker.error("tooMany", e.where, e.problem);
        }
    }

    public static void checkWhole(StatConfig config, Checker checker) {
        checker.notes(Comparison.class).stream()
                .filter(comparison -> comparison.fact().kind() == Fact.Kind.ENVIRONMENT)
                .forEach(comparison -> checkEnvironment(comparison, checker));
        Set<String> groups = new TreeSet<>(Set.of("player"));
        checker.levels().stream()
                .flatMap(level -> level.definitions().stream())
                .forEach(definition -> groups.addAll(definition.configData().read(StatCheck::groupsIn)));
        Groups.checkUses(checker, groups);
    }

    /** Reports a gauge where only a stat with a baseline will do. */
    public static void refuseGauge(Checker checker, Located stat) {
        if (StatConfig.GAUGES.contains(stat.value())) {
            checker.error(
                    "badStat",
                    stat.source(),
                    "'" + stat.value()
                            + "' is used up and regained, so it has no baseline. Change its max or its regen.");
        }
    }

    private static void checkWord(Checker checker, Located name) {
        if (!WORD.matcher(name.value()).matches()) {
            checker.error(
                    "badName", name.source(), "'" + name.value() + "' may hold only letters, digits, '_' and '-'");
        }
    }

    private static void checkStat(Checker checker, Stat stat) {
        checker.declare(NameKind.STAT, stat.path());
        refuseGauge(checker, stat.path());
        SourcePosition where = stat.path().source();
        if (!Stream.of(stat.name().split("\\.", -1)).allMatch(WORD.asMatchPredicate())) {
            checker.error(
                    "badName",
                    where,
                    "'" + stat.name() + "' is not a path of names with dots between, such as skills.stealth");
        }
        for (Stat usual : Stat.BUILT_IN) {
            if (usual.name().equals(stat.name()) && (stat.min() < usual.min() || stat.max() > usual.max())) {
                checker.error(
                        "badStat",
                        where,
                        "the bounds of '%s' must lie from %s to %s".formatted(stat.name(), usual.min(), usual.max()));
            }
        }
    }

    private static List<Located> baselinesIn(YamlValue config) {
        return ofStats(config, "baselines")
                .flatMap(StatCheck::entriesOf)
                .filter(entry -> !entry.key().isBlank())
                .map(entry -> new Located(entry.key(), entry.position()))
                .toList();
    }

    private static List<String> groupsIn(YamlValue config) {
        return ofStats(config, "group")
                .filter(group -> !group.isMap() && !group.isList())
                .map(group -> group.text(""))
                .toList();
    }

    private static Stream<YamlValue> ofStats(YamlValue config, String key) {
        return entriesOf(config)
                .filter(entry -> entry.key().equals("stats"))
                .flatMap(entry -> entriesOf(entry.value()))
                .filter(entry -> entry.key().equals(key))
                .map(YamlEntry::value);
    }

    private static Stream<YamlEntry> entriesOf(YamlValue value) {
        return value.isMap() ? value.entries().stream() : Stream.empty();
    }

    private static void check(Characteristic characteristic, Checker checker) {
        checkWord(checker, characteristic.name());
        checker.refer(
                NameKind.CHOICE,
                characteristic.preset() == null ? null : StatBook.pathOf(characteristic, characteristic.preset()));
        for (Characteristic.Choice choice : characteristic.choices()) {
            checkWord(checker, choice.name());
            checker.declare(NameKind.CHOICE, StatBook.pathOf(characteristic, choice.name()));
            choice.traits().forEach(trait -> checker.refer(NameKind.TRAIT, trait));
            choice.rules().forEach(rule -> check(rule, checker));
            for (Characteristic.Baseline baseline : choice.baselines()) {
                checker.refer(NameKind.STAT, baseline.stat());
                refuseGauge(checker, baseline.stat());
            }
        }
    }

    private static void check(StatRule rule, Checker checker) {
        checker.check(rule.source());
        Groups.refer(checker, rule.group(), rule.target().source());
        checker.refer(NameKind.STAT, rule.target());
        refuseGauge(checker, rule.target());
        Fact own = new Fact(Fact.Kind.STAT, rule.target().value(), "");
        if (rule.source().comparisons().anyMatch(comparison -> comparison.fact().equals(own))) {
            checker.warn(
                    "ruleReadsTarget",
                    rule.target().source(),
                    "the rule's source reads '%s', which the rule changes, so it may switch itself on and off"
                            .formatted(rule.target().value()));
        }
    }

    private static void checkEnvironment(Comparison comparison, Checker checker) {
        EnvironmentValue reading = EnvironmentFacts.named(comparison.fact().name());
        String word = comparison.word();
        if (reading == null) {
            checker.error("unknownName", comparison.source(), EnvironmentFacts.unknown(comparison));
        } else if (comparison.operator() != Comparison.Operator.HOLDS
                && (reading.words().isEmpty()
                        ? Double.isNaN(comparison.number())
                        : !reading.words().contains(word))) {
            String advice = reading.words().isEmpty() ? "It is a number." : Spelling.advice(word, reading.words());
            checker.error(
                    "badValue",
                    comparison.source(),
                    "'%s' is never '%s'. %s".formatted(comparison.fact(), word, advice));
        }
    }
}
