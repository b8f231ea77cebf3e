package dev.colonnade.gameplay.stats.internal.rule;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.actor.StatMultipliers;
import dev.colonnade.gameplay.stats.StatsView;
import dev.colonnade.gameplay.stats.SurroundingsView;
import dev.colonnade.gameplay.stats.internal.StatSystems;
import dev.colonnade.gameplay.stats.internal.config.Characteristic;
import dev.colonnade.gameplay.stats.internal.config.Stat;
import dev.colonnade.gameplay.stats.internal.config.StatConfig;
import dev.colonnade.gameplay.stats.internal.config.StatRule;
import dev.colonnade.gameplay.stats.internal.config.Trait;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A plan with its stats in slots and its rules in order. It never changes, so all threads and simulations share it. */
public final class StatBook {
    /** The first slots are those of {@link Vitals}, and the next those of {@link StatMultipliers}. */
    public static final int VITALS = 4;

    public static final int BUILT_IN = Stat.BUILT_IN.size();

    /** A plan does not fit into the columns. */
    public static final class TooMany extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        public final transient SourcePosition where;
        public final String problem;

        TooMany(SourcePosition where, String problem) {
            super(where + ": " + problem);
            this.where = where;
            this.problem = problem;
        }
    }

    public final List<Stat> stats;
    public final List<String> paths;
    public final Audiences audiences = new Audiences();
    final Map<String, Characteristic.Choice> choices = new LinkedHashMap<>();

    /** The choices that a player has unless it is given others. */
    final List<String> presets = new ArrayList<>();

    /** Not 0, and different for plans that lay out or work out their stats differently. */
    public final int stamp;

    private final Map<String, Integer> slots = new LinkedHashMap<>();
    private final Map<String, Integer> traitMarks = new LinkedHashMap<>();
    private final Term[][] terms;

    public StatBook(StatConfig plan) {
        stats = plan.allStats();
        if (stats.size() > StatState.SLOTS) {
            throw new TooMany(
                    stats.get(StatState.SLOTS).path().source(),
                    "a game may have " + (StatState.SLOTS - BUILT_IN) + " stats beside the built-in ones");
        }
        paths = stats.stream().map(Stat::name).toList();
        paths.forEach(path -> slots.put(path, slots.size()));
        List<Term> all = new ArrayList<>();
        plan.rules().forEach(rule -> all.add(Term.of(rule, "", "", audiences)));
        for (Characteristic characteristic : plan.characteristics()) {
            for (Characteristic.Choice choice : characteristic.choices()) {
                String path = pathOf(characteristic, choice.name()).value();
                choices.put(path, choice);
                choice.rules().forEach(rule -> all.add(Term.of(rule, path, "", audiences)));
            }
            if (characteristic.preset() != null) {
                presets.add(pathOf(characteristic, characteristic.preset()).value());
            }
        }
        for (Trait trait : plan.traits()) {
            String name = trait.name().value();
            traitMarks.put(
                    name,
                    audiences.kindred(
                            "", "", List.of(Term.having(name)), trait.name().source()));
            trait.rules().forEach(rule -> all.add(Term.of(rule, "", name, audiences)));
        }
        all.sort(Comparator.comparing(term -> term.rule().type()));
        terms = paths.stream()
                .map(path -> all.stream()
                        .filter(term -> term.rule().target().value().equals(path))
                        .toArray(Term[]::new))
                .toArray(Term[][]::new);
        stamp = fingerprint(all) | 1;
    }

    /** The field of {@link Vitals} that one of the first slots drives. */
    public static int vitalsField(int slot) {
        return 1 + slot + slot / 2;
    }

    /** The field of {@link Vitals} that a gauge's path names, or -1. */
    public static int gaugeField(String path) {
        int gauge = StatConfig.GAUGES.indexOf(path);
        return gauge < 0 ? -1 : 3 * gauge;
    }

    /** The characteristic that a choice is of, with its dot. */
    public static String characteristicOf(String choice) {
        return choice.substring(0, choice.indexOf('.') + 1);
    }

    public Term[] termsOf(int slot) {
        return terms[slot];
    }

    public int slotOf(String path) {
        return require("stat", slots, path);
    }

    public int markOf(String trait) {
        return require("trait", traitMarks, trait);
    }

    public Characteristic.Choice choice(String path) {
        return require("choice", choices, path);
    }

    /** Gives an entity the marks that follow from its group, its choices and its traits. */
    public void mark(StatsView sheet, StatMarksRef marks) {
        List<String> chosen = sheet.choices();
        Set<String> traits = new HashSet<>(sheet.traits());
        for (String path : chosen) {
            Characteristic.Choice choice = choices.get(path);
            if (choice != null) {
                choice.traits().forEach(trait -> traits.add(trait.value()));
            }
        }
        audiences.place(sheet.group(), chosen, traits, marks);
    }

    /** The baselines that these choices give, the later characteristic winning. */
    public Map<String, Float> baselinesOf(List<String> chosen) {
        Map<String, Float> baselines = new HashMap<>();
        choices.forEach((path, choice) -> {
            if (chosen.contains(path)) {
                choice.baselines()
                        .forEach(baseline -> baselines.put(baseline.stat().value(), baseline.value()));
            }
        });
        return baselines;
    }

    /** What the {@linkplain Term#isCommon common} rules of a type come to: their product if they multiply, and else their sum. */
    public float common(int slot, StatRule.Type type, SurroundingsView world, int birthDay) {
        boolean multiplies = type == StatRule.Type.MULTIPLY;
        float result = multiplies ? 1 : 0;
        for (Term term : terms[slot]) {
            float amount = term.isCommon() && term.rule().type() == type ? term.amount(world, birthDay) : Float.NaN;
            if (!Float.isNaN(amount)) {
                result = multiplies ? result * amount : result + amount;
            }
        }
        return result;
    }

    /** One entity's stat, bit for bit as {@link StatSystems} works it out for a chunk. */
    float total(int slot, float baseline, float bonus, StatMarksView marks, SurroundingsView world, int birthDay) {
        float sum = common(slot, StatRule.Type.ADD, world, birthDay);
        float percent = common(slot, StatRule.Type.PERCENT, world, birthDay);
        float factor = common(slot, StatRule.Type.MULTIPLY, world, birthDay);
        float total = Term.start(baseline, bonus, sum, percent / 100, factor);
        for (Term term : terms[slot]) {
            float amount = term.isCommon() ? Float.NaN : term.amount(world, birthDay);
            if (!Float.isNaN(amount) && Audiences.has(marks.fieldAt(Audiences.wordOf(term.mark())), term.mark())) {
                total = Term.apply(
                        total, baseline, term.kept(amount), term.share(amount, factor), term.added(amount, factor));
            }
        }
        return Term.bounded(stats.get(slot), total);
    }

    private int fingerprint(List<Term> all) {
        StringBuilder text = new StringBuilder().append(audiences.meanings());
        stats.forEach(stat -> text.append(List.of(stat.name(), stat.min(), stat.max())));
        choices.forEach((path, choice) -> text.append(path)
                .append(choice.traits().stream().map(Located::value).toList()));
        for (Term term : all) {
            StatRule rule = term.rule();
            text.append(Arrays.asList(
                    rule.target().value(),
                    rule.type(),
                    rule.value(),
                    rule.scale(),
                    term.world().words(),
                    term.mark()));
        }
        return text.toString().hashCode();
    }

    private static <T> T require(String kind, Map<String, T> known, String name) {
        T found = known.get(name);
        if (found == null) {
            throw new IllegalArgumentException(
                    "Unknown " + kind + " '" + name + "'. " + Spelling.advice(name, known.keySet()));
        }
        return found;
    }

    public static Located pathOf(Characteristic characteristic, Located choice) {
        return new Located(characteristic.name().value() + "." + choice.value(), choice.source());
    }
}
