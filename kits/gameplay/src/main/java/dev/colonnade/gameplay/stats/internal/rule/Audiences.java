package dev.colonnade.gameplay.stats.internal.rule;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Condition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;

/** Gives a mark to each set of entities that rules are for, so that a rule tests one bit of each entity. */
public final class Audiences {
    /** The mark that needs no bit. */
    static final int EVERYONE = -1;

    /** Those of a group, with a choice, whose traits pass a condition. The first two may be empty. */
    private record Kindred(int mark, String group, String choice, Condition traits) {}

    /** The players who have another mark and pass a condition just now. */
    public record Judged(int mark, int among, Condition condition) {}

    public final List<Judged> judged = new ArrayList<>();

    private final List<Kindred> kindred = new ArrayList<>();
    private final Map<String, Integer> marks = new LinkedHashMap<>();

    int kindred(String group, String choice, List<Condition> traits, SourcePosition where) {
        if (group.isEmpty() && choice.isEmpty() && traits.isEmpty()) {
            return EVERYONE;
        }
        Condition all = new Condition.All(traits);
        return mark(
                group + "\n" + choice + "\n" + all.words(),
                where,
                mark -> kindred.add(new Kindred(mark, group, choice, all)));
    }

    int judged(int among, Condition condition, SourcePosition where) {
        return mark(among + " " + condition.words(), where, mark -> judged.add(new Judged(mark, among, condition)));
    }

    /** Sets and clears the marks that are not judged. */
    void place(String group, List<String> choices, Set<String> traits, StatMarksRef words) {
        for (Kindred each : kindred) {
            boolean isIn = (each.group.isEmpty() || each.group.equals(group))
                    && (each.choice.isEmpty() || choices.contains(each.choice))
                    && holds(each.traits, traits);
            int word = wordOf(each.mark);
            words.fieldAt(
                    word, isIn ? words.fieldAt(word) | bitOf(each.mark) : words.fieldAt(word) & ~bitOf(each.mark));
        }
    }

    /** It differs where the marks' meanings do. */
    List<String> meanings() {
        return List.copyOf(marks.keySet());
    }

    public static int wordOf(int mark) {
        return Math.max(0, mark) / Integer.SIZE;
    }

    public static int bitOf(int mark) {
        return mark == EVERYONE ? 0 : 1 << (mark % Integer.SIZE);
    }

    public static boolean has(int word, int mark) {
        return (word & bitOf(mark)) == bitOf(mark);
    }

    private int mark(String meaning, SourcePosition where, IntConsumer whenNew) {
        return marks.computeIfAbsent(meaning, _ -> {
            if (marks.size() == StatState.MARKS) {
                throw new StatBook.TooMany(
                        where,
                        "a game may have " + StatState.MARKS + " traits and different audiences of rules in all");
            }
            whenNew.accept(marks.size());
            return marks.size();
        });
    }

    private static boolean holds(Condition condition, Set<String> traits) {
        return switch (condition) {
            case Comparison one -> one.passes(traits.contains(one.fact().name()) ? 1 : 0);
            case Condition.All all -> all.parts().stream().allMatch(part -> holds(part, traits));
            case Condition.Any any -> any.parts().stream().anyMatch(part -> holds(part, traits));
            case Condition.Not not -> !holds(not.part(), traits);
        };
    }
}
