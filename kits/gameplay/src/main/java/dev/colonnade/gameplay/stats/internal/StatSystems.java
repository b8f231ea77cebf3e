package dev.colonnade.gameplay.stats.internal;

import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import dev.colonnade.gameplay.actor.StatMultipliersColumns;
import dev.colonnade.gameplay.player.PlayerProfileView;
import dev.colonnade.gameplay.stats.SurroundingsView;
import dev.colonnade.gameplay.stats.internal.rule.StatBaselinesColumns;
import dev.colonnade.gameplay.stats.internal.rule.StatBaselinesColumnsView;
import dev.colonnade.gameplay.stats.internal.rule.StatBonusesColumnsView;
import dev.colonnade.gameplay.stats.internal.rule.StatBook;
import dev.colonnade.gameplay.stats.internal.rule.StatLayoutRef;
import dev.colonnade.gameplay.stats.internal.rule.StatMarksColumnsView;
import dev.colonnade.gameplay.stats.internal.rule.StatPassRef;
import dev.colonnade.gameplay.stats.internal.rule.StatPassView;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatBaselines;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatBonuses;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatLayout;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatMarks;
import dev.colonnade.gameplay.stats.internal.rule.StatTotalsColumns;
import dev.colonnade.gameplay.stats.internal.rule.StatTotalsColumnsView;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.gameplay.vitals.VitalsColumns;
import dev.colonnade.gameplay.vitals.VitalsColumnsView;
import dev.colonnade.storage.column.FloatColumn;
import dev.colonnade.storage.column.FloatColumnView;
import dev.colonnade.storage.column.IntColumnView;
import org.jspecify.annotations.Nullable;

/** Works stats out from their baselines: all of them where an entity has changed, and everywhere those whose rules have. */
public interface StatSystems {
    @EachStep
    static void nameSlots(StatLayoutRef layout, @Reads StatBook book) {
        if (layout.stamp() != book.stamp) {
            layout.set(new StatLayout(book.stamp, book.paths));
        }
    }

    @EachStep
    static void weighRules(
            StatPassRef pass, SurroundingsView world, PlayerProfileView profile, @Writes Formulas formulas) {
        int changed = 0;
        for (int slot = 0; slot < formulas.size(); slot++) {
            long digest = formulas.of(slot).weigh(world, profile.birthDay());
            if (digest != pass.digests(slot)) {
                pass.digests(slot, digest);
                changed |= 1 << slot;
            }
        }
        pass.changed(changed);
    }

    /** A game that writes a maximum or a regen of {@link Vitals} itself has moved its baseline by as much. */
    @EachChunk
    @Changed(Vitals.class)
    static void adoptVitals(
            Rows rows, VitalsColumnsView vitals, StatTotalsColumnsView totals, StatBaselinesColumns baselines) {
        for (int slot = 0; slot < StatBook.VITALS; slot++) {
            FloatColumnView written = vitals.column(StatBook.vitalsField(slot));
            FloatColumnView total = totals.column(slot);
            for (int row = 0; row < rows.count(); row++) {
                float moved = written.get(row) - total.get(row);
                if (moved != 0) {
                    baselines.column(slot).set(row, baselines.column(slot).get(row) + moved);
                }
            }
        }
    }

    @EachChunk
    @Changed({StatBaselines.class, StatBonuses.class, StatMarks.class})
    static void followEntities(
            StatBaselinesColumnsView baselines,
            StatBonusesColumnsView bonuses,
            StatMarksColumnsView marks,
            StatTotalsColumns totals,
            StatMultipliersColumns prowess,
            @Nullable VitalsColumns vitals,
            @Reads Formulas formulas,
            Step step) {
        for (int slot = 0; slot < formulas.size(); slot++) {
            total(slot, baselines, bonuses, marks, totals, formulas.of(slot), step);
            drive(slot, totals, prowess, vitals);
        }
    }

    @EachChunk
    static void followSurroundings(
            StatBaselinesColumnsView baselines,
            StatBonusesColumnsView bonuses,
            StatMarksColumnsView marks,
            StatTotalsColumns totals,
            StatMultipliersColumns prowess,
            @Nullable VitalsColumns vitals,
            StatPassView pass,
            @Reads Formulas formulas,
            Step step) {
        for (int left = pass.changed(); left != 0; left &= left - 1) {
            int slot = Integer.numberOfTrailingZeros(left);
            total(slot, baselines, bonuses, marks, totals, formulas.of(slot), step);
            drive(slot, totals, prowess, vitals);
        }
    }

    /** One pass does it for all common rules and two others. */
    private static void total(
            int slot,
            StatBaselinesColumnsView baselines,
            StatBonusesColumnsView bonuses,
            StatMarksColumnsView marks,
            StatTotalsColumns totals,
            Formula formula,
            Step step) {
        FloatColumn total = totals.column(slot);
        int from = 0;
        do {
            int to = formula.endOfRun(from);
            TermKernels.of(step, total.rows())
                    .work(
                            total.writableSegment(),
                            baselines.column(slot).segment(),
                            bonuses.column(slot).segment(),
                            word(marks, formula.words[from]).segment(),
                            total.rows(),
                            formula,
                            from,
                            to);
            from = to;
        } while (from < formula.count);
    }

    private static void drive(
            int slot, StatTotalsColumns totals, StatMultipliersColumns prowess, @Nullable VitalsColumns vitals) {
        if (slot < StatBook.VITALS && vitals != null) {
            vitals.column(StatBook.vitalsField(slot)).copyFrom(totals.column(slot));
        } else if (slot >= StatBook.VITALS && slot < StatBook.BUILT_IN) {
            prowess.column(slot - StatBook.VITALS).copyFrom(totals.column(slot));
        }
    }

    private static IntColumnView word(StatMarksColumnsView marks, int index) {
        return switch (index) {
            case 0 -> marks.w0();
            case 1 -> marks.w1();
            case 2 -> marks.w2();
            case 3 -> marks.w3();
            case 4 -> marks.w4();
            case 5 -> marks.w5();
            case 6 -> marks.w6();
            default -> marks.w7();
        };
    }
}
