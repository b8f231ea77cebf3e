package dev.colonnade.gameplay.stats.internal.rule;

import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.gameplay.stats.StatsRef;
import dev.colonnade.gameplay.stats.StatsView;
import dev.colonnade.gameplay.stats.internal.config.Stat;
import dev.colonnade.gameplay.vitals.VitalsView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Fills an entity's columns from what it has by name: at its spawn, and when a save of another version of the game is loaded. */
public final class StatSeeder {
    private StatSeeder() {}

    /** Refuses names that the game lacks, and gives a player its presets. */
    static void admit(StatsRef sheet, boolean isPlayer, StatBook book) {
        List<String> choices = new ArrayList<>(sheet.choices());
        choices.forEach(book::choice);
        sheet.traits().forEach(book::markOf);
        sheet.baselines().forEach((stat, value) -> check(stat, value, book));
        sheet.bonuses().forEach((stat, value) -> check(stat, value, book));
        sheet.gear().forEach((stat, value) -> check(stat, value, book));
        Set<String> answered = new HashSet<>();
        for (String choice : choices) {
            if (!answered.add(StatBook.characteristicOf(choice))) {
                throw new IllegalArgumentException("stats.choices has two choices of one characteristic: " + choices);
            }
        }
        if (isPlayer) {
            book.presets.stream()
                    .filter(preset -> answered.add(StatBook.characteristicOf(preset)))
                    .forEach(choices::add);
            sheet.choices(choices);
        }
    }

    /**
     * Moves the baselines into their slots.
     *
     * @param before the stats that are in the slots now, which are none at a spawn
     */
    static void layOut(
            List<String> before,
            StatsRef sheet,
            StatBaselinesRef baselines,
            @Nullable VitalsView vitals,
            StatBook book) {
        Map<String, Float> own = new TreeMap<>(sheet.baselines());
        for (int slot = 0; slot < before.size(); slot++) {
            own.put(before.get(slot), baselines.fieldAt(slot));
        }
        if (!before.isEmpty()) {
            // By name they outlast their stat's removal, and a save that is made before a step has named the new slots.
            sheet.baselines(own);
        }
        Map<String, Float> given = book.baselinesOf(sheet.choices());
        given.putAll(own);
        for (int slot = 0; slot < book.stats.size(); slot++) {
            Stat stat = book.stats.get(slot);
            float usual = vitals != null && slot < StatBook.VITALS
                    ? Amounts.notNegative(stat.name(), vitals.fieldAt(StatBook.vitalsField(slot)))
                    : stat.baseline();
            baselines.fieldAt(slot, Term.bounded(stat, given.getOrDefault(stat.name(), usual)));
        }
    }

    /** Leaves out the bonuses to stats that the game does not have. */
    public static void spread(StatsView sheet, StatBonusesRef bonuses, StatBook book) {
        Map<String, Float> byName = new HashMap<>(sheet.bonuses());
        sheet.gear().forEach((stat, amount) -> byName.merge(stat, amount, Float::sum));
        for (int slot = 0; slot < book.stats.size(); slot++) {
            bonuses.fieldAt(slot, Math.clamp(byName.getOrDefault(book.paths.get(slot), 0f), -Stat.LIMIT, Stat.LIMIT));
        }
    }

    public static float finite(String stat, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("The stat '" + stat + "' needs a finite number, not " + value);
        }
        return value;
    }

    private static void check(String stat, float value, StatBook book) {
        book.slotOf(stat);
        finite(stat, value);
    }
}
