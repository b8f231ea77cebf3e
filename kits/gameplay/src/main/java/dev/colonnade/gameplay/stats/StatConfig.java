package dev.colonnade.gameplay.stats;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.condition.Comparison;
import dev.colonnade.gameplay.condition.Fact;
import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.GameSection;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.stat.StatState;
import dev.colonnade.gameplay.internal.stat.StatState.StatLayout;
import dev.colonnade.gameplay.internal.stat.StatState.StatMarks;
import dev.colonnade.gameplay.internal.stat.StatState.StatPass;
import dev.colonnade.gameplay.internal.stat.StatState.StatTotals;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.level.config.Located;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A game's stats and what changes them.
 *
 * @param stats its own, and any of the {@linkplain Stat#BUILT_IN built-in} ones that it gives other numbers
 * @param rules for every entity with stats
 * @param surroundings as they are when the game starts
 */
public record StatConfig(
        List<Stat> stats,
        List<Trait> traits,
        List<Characteristic> characteristics,
        List<StatRule> rules,
        Surroundings surroundings)
        implements GameSection {
    public static final StatConfig EMPTY = of();

    /** They are read and set like stats, and have no baseline, rules or bonuses. */
    public static final List<String> GAUGES = List.of("vitals.health.current", "vitals.stamina.current");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}_-]+");

    public StatConfig {
        stats = List.copyOf(stats);
        traits = List.copyOf(traits);
        characteristics = List.copyOf(characteristics);
        rules = List.copyOf(rules);
    }

    public static StatConfig of(Stat... stats) {
        return new StatConfig(List.of(stats), List.of(), List.of(), List.of(), Surroundings.DEFAULTS);
    }

    public StatConfig withTraits(Trait... all) {
        return new StatConfig(stats, List.of(all), characteristics, rules, surroundings);
    }

    public StatConfig withRules(StatRule... all) {
        return new StatConfig(stats, traits, characteristics, List.of(all), surroundings);
    }

    /** The built-in stats and then the game's. */
    public List<Stat> allStats() {
        Map<String, Stat> all = new LinkedHashMap<>();
        Stream.concat(Stat.BUILT_IN.stream(), stats.stream()).forEach(stat -> all.put(stat.name(), stat));
        return List.copyOf(all.values());
    }

    /**
     * A copy of the builder whose simulations keep the stats of each {@link StatHolder}. Where a rule reads more than the surroundings
     * and traits, they need {@link Facts} too.
     */
    public SimulationBuilder addTo(SimulationBuilder game) {
        StatBook book = new StatBook(this);
        SimulationBuilder builder = game.copy()
                .service(StatBook.class, book)
                .ownService(StatFacts.class, () -> new StatFacts(book))
                .ownService(Formulas.class, () -> new Formulas(book))
                .components(Vitals.class, StatTotals.class, StatMarks.class)
                .resource(surroundings)
                .resource(new StatLayout(book.stamp, book.paths))
                .resource(new StatPass(new long[StatState.SLOTS], 0))
                .systems(StatVerbs.class);
        return (book.audiences.judged.isEmpty() ? builder : builder.systems(ConditionalRuleSystems.class))
                .systems(StatSystems.class);
    }

    @Override
    public void check(Checker checker) {
        stats.forEach(stat -> checkStat(checker, stat));
        Stream.concat(Stat.BUILT_IN.stream().map(Stat::name), GAUGES.stream())
                .filter(path -> stats.stream().noneMatch(stat -> stat.name().equals(path)))
                .forEach(path -> checker.allow(NameKind.STAT, Located.of(path)));
        for (Trait trait : traits) {
            checkWord(checker, trait.name());
            checker.declare(NameKind.TRAIT, trait.name());
            trait.rules().forEach(rule -> rule.check(checker));
        }
        characteristics.forEach(characteristic -> characteristic.check(checker));
        rules.forEach(rule -> rule.check(checker));
        checker.referFromLevels(NameKind.TRAIT, "stats", "traits");
        checker.referFromLevels(NameKind.CHOICE, "stats", "choices");
        checker.levels().stream()
                .flatMap(level -> level.definitions().stream())
                .flatMap(definition -> definition.configData().read(StatConfig::baselinesIn).stream())
                .forEach(stat -> {
                    checker.refer(NameKind.STAT, stat);
                    refuseGauge(checker, stat);
                });
        try {
            var _ = new StatBook(this);
        } catch (StatBook.TooMany e) {
            checker.error("tooMany", e.where, e.problem);
        }
    }

    @Override
    public void checkWhole(Checker checker) {
        checker.notes(Comparison.class).stream()
                .filter(comparison -> comparison.fact().kind() == Fact.Kind.ENVIRONMENT)
                .forEach(comparison -> EnvironmentValue.check(comparison, checker));
        Set<String> groups = new TreeSet<>(Set.of("player"));
        checker.levels().stream()
                .flatMap(level -> level.definitions().stream())
                .forEach(definition -> groups.addAll(definition.configData().read(StatConfig::groupsIn)));
        Groups.checkUses(checker, groups);
    }

    /** Reports a gauge where only a stat with a baseline will do. */
    public static void refuseGauge(Checker checker, Located stat) {
        if (GAUGES.contains(stat.value())) {
            checker.error(
                    "badStat",
                    stat.source(),
                    "'" + stat.value()
                            + "' is used up and regained, so it has no baseline. Change its max or its regen.");
        }
    }

    static void checkWord(Checker checker, Located name) {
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
                .flatMap(StatConfig::entriesOf)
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
}
