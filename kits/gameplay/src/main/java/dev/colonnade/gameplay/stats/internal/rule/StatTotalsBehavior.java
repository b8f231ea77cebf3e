package dev.colonnade.gameplay.stats.internal.rule;

import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnStateReady;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.actor.PlayerView;
import dev.colonnade.gameplay.actor.StatMultipliersRef;
import dev.colonnade.gameplay.player.PlayerProfileView;
import dev.colonnade.gameplay.stats.StatsRef;
import dev.colonnade.gameplay.stats.SurroundingsView;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatMarks;
import dev.colonnade.gameplay.vitals.VitalsRef;
import dev.colonnade.gameplay.vitals.internal.entity.VitalsBehavior;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays an entity's stats out in their columns, and works their totals out between the steps' passes. */
@Behavior
public final class StatTotalsBehavior {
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

    /** Replaces what its gear adds, by stat. */
    @Op
    void setGearBonuses(
            StatsRef sheet,
            StatBonusesRef bonuses,
            Self self,
            StatTotalsBehaviorOps keeper,
            @Reads StatBook book,
            Map<String, Float> byStat) {
        byStat.forEach(StatSeeder::finite);
        sheet.gear(byStat);
        StatSeeder.spread(sheet, bonuses, book);
        keeper.refreshTotals(self.entity());
    }

    /** Works its stats out now, as each step does where that is needed. */
    @Op
    void refreshTotals(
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
}
