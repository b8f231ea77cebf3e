package dev.colonnade.gameplay.stats.internal;

import dev.colonnade.ecs.LiveService;
import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.FactSource;
import dev.colonnade.gameplay.player.PlayerProfileView;
import dev.colonnade.gameplay.stats.SurroundingsView;
import dev.colonnade.gameplay.stats.internal.config.EnvironmentValue;
import dev.colonnade.gameplay.stats.internal.rule.Audiences;
import dev.colonnade.gameplay.stats.internal.rule.EnvironmentFacts;
import dev.colonnade.gameplay.stats.internal.rule.StatBook;
import dev.colonnade.gameplay.stats.internal.rule.StatMarksLookup;
import dev.colonnade.gameplay.stats.internal.rule.StatTotalsLookup;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.gameplay.vitals.VitalsLookup;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;

/** Answers for stats, traits and the surroundings. */
@SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
public final class StatFacts implements FactSource, SimulationService, LiveService {
    private final StatBook book;
    private StatTotalsLookup totals;
    private StatMarksLookup marks;
    private VitalsLookup vitals;
    private SurroundingsView world;
    private PlayerProfileView profile;

    StatFacts(StatBook book) {
        this.book = book;
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        totals = simulation.access(StatTotalsLookup.class);
        marks = simulation.access(StatMarksLookup.class);
        vitals = simulation.access(VitalsLookup.class);
        world = simulation.resourceView(SurroundingsView.class);
        profile = simulation.resourceView(PlayerProfileView.class);
    }

    @Override
    public boolean passes(Comparison comparison, long actor, long self) {
        String name = comparison.fact().name();
        return switch (comparison.fact().kind()) {
            case STAT -> EnvironmentFacts.passes(comparison, stat(actor, name));
            case TRAIT -> comparison.passes(hasTrait(actor, name) ? 1 : 0);
            default -> EnvironmentFacts.passes(comparison, world, profile.birthDay());
        };
    }

    /** Any entity's stat or gauge, which is 0 if it has none. One with {@link Vitals} and no stats has those of its vitals. */
    public float stat(long entity, String path) {
        int field = StatBook.gaugeField(path);
        if (field < 0) {
            int slot = book.slotOf(path);
            if (totals.has(entity)) {
                return totals.fieldAt(entity, slot);
            }
            field = slot < StatBook.VITALS ? StatBook.vitalsField(slot) : -1;
        }
        return field >= 0 && vitals.has(entity) ? vitals.fieldAt(entity, field) : 0;
    }

    public boolean hasTrait(long entity, String trait) {
        int mark = book.markOf(trait);
        return marks.has(entity) && Audiences.has(marks.fieldAt(entity, Audiences.wordOf(mark)), mark);
    }

    /** As {@link EnvironmentValue#in} gives it. */
    public float read(EnvironmentValue reading) {
        return reading.in(world, profile.birthDay());
    }
}
