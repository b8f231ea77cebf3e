package dev.colonnade.gameplay.stats.internal.rule;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.stats.SurroundingsView;
import dev.colonnade.gameplay.stats.internal.config.EnvironmentValue;
import dev.colonnade.gameplay.stats.internal.config.Stat;
import dev.colonnade.gameplay.stats.internal.config.StatRule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A rule that is ready to run. Each type is a case of {@code total * kept + baseline * share + added}, so one loop serves all.
 *
 * @param world the part of its source that is the same for every entity
 * @param mark of those for whom the rest holds
 */
public record Term(StatRule rule, Condition world, int mark) {
    /** Splits the source of a rule, which comes with a choice or a trait unless those are empty. */
    static Term of(StatRule rule, String choice, String trait, Audiences audiences) {
        List<Condition> world = new ArrayList<>();
        List<Condition> traits = new ArrayList<>(trait.isEmpty() ? List.of() : List.of(having(trait)));
        List<Condition> rest = new ArrayList<>();
        partsOf(rule.source()).forEach(part -> {
            boolean ofWorld = part.comparisons().allMatch(Term::isOfWorld);
            (ofWorld ? world : part.comparisons().allMatch(Term::isOfTrait) ? traits : rest).add(part);
        });
        SourcePosition where = rule.target().source();
        int mark = audiences.kindred(rule.group(), choice, traits, where);
        if (!rest.isEmpty() || (rule.scale() != null && EnvironmentFacts.isPersonal(rule.scale()))) {
            mark = audiences.judged(mark, new Condition.All(rest), where);
        }
        return new Term(rule, new Condition.All(world), mark);
    }

    static Condition having(String trait) {
        return new Comparison(
                new Fact(Fact.Kind.TRAIT, trait, ""), Comparison.Operator.HOLDS, "", Double.NaN, SourcePosition.CODE);
    }

    /** Its value in these surroundings, or NaN if its source does not hold there. */
    public float amount(SurroundingsView surroundings, int birthDay) {
        if (!holds(world, surroundings, birthDay)) {
            return Float.NaN;
        } else if (rule.scale() == null) {
            return rule.value();
        }
        float scale = rule.scale().in(surroundings, birthDay);
        return rule.type() == StatRule.Type.MULTIPLY ? 1 + (rule.value() - 1) * scale : rule.value() * scale;
    }

    public float kept(float amount) {
        return switch (rule.type()) {
            case ADD, PERCENT -> 1;
            case MULTIPLY -> amount;
            case SET -> 0;
        };
    }

    /** Here and in {@link #added}, the factor is that of the common rules, by which the total has been scaled already. */
    public float share(float amount, float factor) {
        return rule.type() == StatRule.Type.PERCENT ? amount / 100 * factor : 0;
    }

    public float added(float amount, float factor) {
        return switch (rule.type()) {
            case ADD -> amount * factor;
            case PERCENT, MULTIPLY -> 0;
            case SET -> amount;
        };
    }

    /** Whether it is for everyone and can go with all others of that sort into one {@link #start}. */
    public boolean isCommon() {
        return mark == Audiences.EVERYONE && rule.type() != StatRule.Type.SET;
    }

    /** Here and in {@link #apply}, the brackets keep the chain of operations that wait for each other short. */
    public static float start(float baseline, float bonus, float sum, float share, float factor) {
        return ((baseline + bonus) + (baseline * share + sum)) * factor;
    }

    public static float apply(float total, float baseline, float kept, float share, float added) {
        return total * kept + (baseline * share + added);
    }

    private static Stream<Condition> partsOf(Condition condition) {
        return condition instanceof Condition.All all
                ? all.parts().stream().flatMap(Term::partsOf)
                : Stream.of(condition);
    }

    private static boolean isOfWorld(Comparison comparison) {
        EnvironmentValue reading = EnvironmentFacts.named(comparison.fact().name());
        return comparison.fact().kind() == Fact.Kind.ENVIRONMENT
                && reading != null
                && !EnvironmentFacts.isPersonal(reading);
    }

    private static boolean isOfTrait(Comparison comparison) {
        return comparison.fact().kind() == Fact.Kind.TRAIT
                && comparison.fact().object().isEmpty();
    }

    private static boolean holds(Condition condition, SurroundingsView surroundings, int birthDay) {
        return switch (condition) {
            case Comparison one -> EnvironmentFacts.passes(one, surroundings, birthDay);
            case Condition.All all -> !anyIs(false, all.parts(), surroundings, birthDay);
            case Condition.Any any -> anyIs(true, any.parts(), surroundings, birthDay);
            case Condition.Not not -> !holds(not.part(), surroundings, birthDay);
        };
    }

    private static boolean anyIs(boolean wanted, List<Condition> parts, SurroundingsView surroundings, int birthDay) {
        for (int i = 0; i < parts.size(); i++) {
            if (holds(parts.get(i), surroundings, birthDay) == wanted) {
                return true;
            }
        }
        return false;
    }

    /** Unlike {@link Math#clamp}, it has a cheap vector twin that treats zeros alike. */
    public static float bounded(float value, float min, float max) {
        return value < min ? min : value > max ? max : value;
    }

    public static float bounded(Stat stat, float value) {
        return bounded(value, stat.min(), stat.max());
    }
}
