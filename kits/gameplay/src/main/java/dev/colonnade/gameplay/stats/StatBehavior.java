package dev.colonnade.gameplay.stats;

import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnStateReady;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.actor.PlayerView;
import dev.colonnade.gameplay.actor.StatMultipliersRef;
import dev.colonnade.gameplay.internal.stat.StatBaselinesRef;
import dev.colonnade.gameplay.internal.stat.StatBaselinesView;
import dev.colonnade.gameplay.internal.stat.StatBonusesRef;
import dev.colonnade.gameplay.internal.stat.StatBonusesView;
import dev.colonnade.gameplay.internal.stat.StatLayoutView;
import dev.colonnade.gameplay.internal.stat.StatMarksRef;
import dev.colonnade.gameplay.internal.stat.StatMarksView;
import dev.colonnade.gameplay.internal.stat.StatStampRef;
import dev.colonnade.gameplay.internal.stat.StatState.StatMarks;
import dev.colonnade.gameplay.internal.stat.StatTotalsRef;
import dev.colonnade.gameplay.internal.stat.StatTotalsView;
import dev.colonnade.gameplay.player.PlayerProfileView;
import dev.colonnade.gameplay.vitals.VitalsBehavior;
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
    /** It comes before {@link VitalsBehavior} fills the gauges, so an entity starts with all the health that its rules give it. */
    @OnStateReady
    void layOut(
            StatStampRef stamp,
            StatsRef sheet,
            StatBaselinesRef baselines,
            StatBonusesRef bonuses,
            StatMarksRef marks,
            StatTotalsRef totals,
            StatMultipliersRef prowess,
            @Nullable VitalsRef vitals,
            @Nullable PlayerView player,
            StatLayoutView layout,
            SurroundingsView world,
            PlayerProfileView profile,
            @Reads StatBook book) {
        if (stamp.layout() == book.stamp) {
            return;
        }
        boolean isNew = stamp.layout() == 0;
        if (isNew) {
            StatSeeder.admit(sheet, player != null, book);
        }
        List<String> before = stamp.layout() == layout.stamp() ? layout.paths() : List.of();
        StatSeeder.layOut(before, sheet, baselines, vitals, book);
        StatSeeder.spread(sheet, bonuses, book);
        marks.set(new StatMarks(0, 0, 0, 0, 0, 0, 0, 0));
        book.mark(sheet, marks);
        // Conditions are judged in the next step. Until then a loaded entity keeps its maxima, and so its health.
        for (int slot = isNew ? 0 : StatBook.BUILT_IN; slot < book.stats.size(); slot++) {
            float total =
                    book.total(slot, baselines.fieldAt(slot), bonuses.fieldAt(slot), marks, world, profile.birthDay());
            store(slot, total, totals, prowess, vitals);
        }
        stamp.layout(book.stamp);
    }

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
            StatBehaviorOps keeper,
            @Reads StatBook book,
            String path,
            float value) {
        StatSeeder.finite(path, value);
        int gauge = StatBook.gaugeField(path);
        if (gauge < 0) {
            int slot = book.slotOf(path);
            baselines.fieldAt(slot, book.stats.get(slot).bounded(value));
            keeper.recomputeStats(self.entity());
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
            StatBehaviorOps keeper,
            @Reads StatBook book,
            Map<String, Float> byStat) {
        byStat.forEach(StatSeeder::finite);
        sheet.bonuses(byStat);
        StatSeeder.spread(sheet, bonuses, book);
        keeper.recomputeStats(self.entity());
    }

    /** The same for what its gear adds, which the kit's items keep up to date. */
    @Op
    void setGearBonuses(
            StatsRef sheet,
            StatBonusesRef bonuses,
            Self self,
            StatBehaviorOps keeper,
            @Reads StatBook book,
            Map<String, Float> byStat) {
        byStat.forEach(StatSeeder::finite);
        sheet.gear(byStat);
        StatSeeder.spread(sheet, bonuses, book);
        keeper.recomputeStats(self.entity());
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
            StatBehaviorOps keeper,
            @Reads StatBook book,
            String trait,
            boolean has) {
        book.markOf(trait);
        sheet.traits(replaced(sheet.traits(), trait::equals, has ? List.of(trait) : List.of()));
        book.mark(sheet, marks);
        keeper.recomputeStats(self.entity());
    }

    /** Takes a choice, such as {@code race.elf}, in place of any other of its kind. The baselines that either gives start afresh. */
    @Op
    void choose(
            StatsRef sheet,
            StatBaselinesRef baselines,
            StatMarksRef marks,
            Self self,
            StatBehaviorOps keeper,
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
            baselines.fieldAt(book.slotOf(path), stat.bounded(given.getOrDefault(path, stat.baseline())));
        }
        book.mark(sheet, marks);
        keeper.recomputeStats(self.entity());
    }

    /** Works its stats out now, as each step does where that is needed. */
    @Op
    void recomputeStats(
            StatBaselinesRef baselines,
            StatBonusesView bonuses,
            StatMarksView marks,
            StatTotalsRef totals,
            StatMultipliersRef prowess,
            @Nullable VitalsRef vitals,
            SurroundingsView world,
            PlayerProfileView profile,
            @Reads StatBook book) {
        for (int slot = 0; slot < book.stats.size(); slot++) {
            float baseline = baselines.fieldAt(slot);
            if (vitals != null && slot < StatBook.VITALS) {
                baseline += vitals.fieldAt(StatBook.vitalsField(slot)) - totals.fieldAt(slot);
            }
            // Writing it also has the next step check the total against that step's surroundings.
            baselines.fieldAt(slot, baseline);
            float total = book.total(slot, baseline, bonuses.fieldAt(slot), marks, world, profile.birthDay());
            store(slot, total, totals, prowess, vitals);
        }
    }

    private static void store(
            int slot, float total, StatTotalsRef totals, StatMultipliersRef prowess, @Nullable VitalsRef vitals) {
        totals.fieldAt(slot, total);
        if (slot < StatBook.VITALS && vitals != null) {
            vitals.fieldAt(StatBook.vitalsField(slot), total);
        } else if (slot >= StatBook.VITALS && slot < StatBook.BUILT_IN) {
            prowess.fieldAt(slot - StatBook.VITALS, total);
        }
    }

    private static List<String> replaced(List<String> names, Predicate<String> gone, List<String> added) {
        return Stream.concat(names.stream().filter(gone.negate()), added.stream())
                .toList();
    }
}
