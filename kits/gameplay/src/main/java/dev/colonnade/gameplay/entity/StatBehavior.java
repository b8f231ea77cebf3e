package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.stats.StatsRef;
import dev.colonnade.gameplay.stats.internal.config.Stat;
import dev.colonnade.gameplay.stats.internal.rule.Audiences;
import dev.colonnade.gameplay.stats.internal.rule.StatBaselinesRef;
import dev.colonnade.gameplay.stats.internal.rule.StatBaselinesView;
import dev.colonnade.gameplay.stats.internal.rule.StatBonusesRef;
import dev.colonnade.gameplay.stats.internal.rule.StatBook;
import dev.colonnade.gameplay.stats.internal.rule.StatMarksRef;
import dev.colonnade.gameplay.stats.internal.rule.StatMarksView;
import dev.colonnade.gameplay.stats.internal.rule.StatSeeder;
import dev.colonnade.gameplay.stats.internal.rule.StatTotalsBehaviorOps;
import dev.colonnade.gameplay.stats.internal.rule.StatTotalsView;
import dev.colonnade.gameplay.stats.internal.rule.Term;
import dev.colonnade.gameplay.vitals.VitalsRef;
import dev.colonnade.gameplay.vitals.VitalsView;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The behavior of a {@link StatHolder}. What its operations change is worked out at once. They throw {@link IllegalArgumentException}
 * for a name that the game lacks and for a number that is not finite.
 */
@Behavior
public final class StatBehavior {

    /** A stat with its bonuses and rules, or a gauge. */
    @Op
    float stat(StatTotalsView totals, @Nullable VitalsView vitals, @Reads StatBook book, String path) {
        int gauge = StatBook.gaugeField(path);
        if (gauge >= 0) {
            return vitals == null ? 0 : vitals.fieldAt(gauge);
        }
        return totals.fieldAt(book.slotOf(path));
    }

    /** A stat without them, or a gauge. */
    @Op
    float baseline(StatBaselinesView baselines, Self self, StatBehaviorOps keeper, @Reads StatBook book, String path) {
        return StatBook.gaugeField(path) >= 0 ? keeper.stat(self.entity(), path) : baselines.fieldAt(book.slotOf(path));
    }

    /** Sets a baseline or a gauge, within its bounds. */
    @Op
    void setStat(
            StatBaselinesRef baselines,
            @Nullable VitalsRef vitals,
            Self self,
            StatTotalsBehaviorOps totals,
            @Reads StatBook book,
            String path,
            float value) {
        StatSeeder.finite(path, value);
        int gauge = StatBook.gaugeField(path);
        if (gauge < 0) {
            int slot = book.slotOf(path);
            baselines.fieldAt(slot, Term.bounded(book.stats.get(slot), value));
            totals.refreshTotals(self.entity());
        } else if (vitals != null) {
            vitals.fieldAt(gauge, Math.clamp(value, 0, vitals.fieldAt(gauge + 1)));
        }
    }

    /** Adds to a baseline or a gauge, within its bounds, and returns what that is then. */
    @Op
    float addStat(Self self, StatBehaviorOps keeper, String path, float amount) {
        return keeper.addStatWithin(self.entity(), path, amount, -Stat.LIMIT, Stat.LIMIT);
    }

    /** The same, within these bounds too. */
    @Op
    float addStatWithin(Self self, StatBehaviorOps keeper, String path, float amount, float min, float max) {
        float sum = keeper.baseline(self.entity(), path) + StatSeeder.finite(path, amount);
        keeper.setStat(self.entity(), path, Math.clamp(sum, min, max));
        return keeper.baseline(self.entity(), path);
    }

    /** Replaces what the game adds beside gear, by stat. A bonus to a stat that the game lacks is kept and does nothing. */
    @Op
    void setBonuses(
            StatsRef sheet,
            StatBonusesRef bonuses,
            Self self,
            StatTotalsBehaviorOps totals,
            @Reads StatBook book,
            Map<String, Float> byStat) {
        byStat.forEach(StatSeeder::finite);
        sheet.bonuses(byStat);
        StatSeeder.spread(sheet, bonuses, book);
        totals.refreshTotals(self.entity());
    }

    /** Whether it has a trait, of its own or by a choice. */
    @Op
    boolean hasTrait(StatMarksView marks, @Reads StatBook book, String trait) {
        int mark = book.markOf(trait);
        return Audiences.has(marks.fieldAt(Audiences.wordOf(mark)), mark);
    }

    /** Gives or takes a trait of its own. One that comes with a choice stays. */
    @Op
    void setTrait(
            StatsRef sheet,
            StatMarksRef marks,
            Self self,
            StatTotalsBehaviorOps totals,
            @Reads StatBook book,
            String trait,
            boolean has) {
        book.markOf(trait);
        sheet.traits(replaced(sheet.traits(), trait::equals, has ? List.of(trait) : List.of()));
        book.mark(sheet, marks);
        totals.refreshTotals(self.entity());
    }

    /** Takes a choice, such as {@code race.elf}, in place of any other of its kind. The baselines that either gives start afresh. */
    @Op
    void choose(
            StatsRef sheet,
            StatBaselinesRef baselines,
            StatMarksRef marks,
            Self self,
            StatTotalsBehaviorOps totals,
            @Reads StatBook book,
            String choice) {
        book.choice(choice);
        List<String> before = sheet.choices();
        if (before.contains(choice)) {
            return;
        }
        Predicate<String> isRival = other -> other.startsWith(StatBook.characteristicOf(choice));
        sheet.choices(replaced(before, isRival, List.of(choice)));
        Map<String, Float> given = book.baselinesOf(sheet.choices());
        List<String> involved = replaced(before, isRival.negate(), List.of(choice));
        for (String path : book.baselinesOf(involved).keySet()) {
            Stat stat = book.stats.get(book.slotOf(path));
            baselines.fieldAt(book.slotOf(path), Term.bounded(stat, given.getOrDefault(path, stat.baseline())));
        }
        book.mark(sheet, marks);
        totals.refreshTotals(self.entity());
    }

    /** Works its stats out now, as each step does where that is needed. */
    @Op
    void recomputeStats(Self self, StatTotalsBehaviorOps totals) {
        totals.refreshTotals(self.entity());
    }

    private static List<String> replaced(List<String> names, Predicate<String> gone, List<String> added) {
        return Stream.concat(names.stream().filter(gone.negate()), added.stream())
                .toList();
    }
}
