package dev.colonnade.gameplay.stats.internal;

import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.entity.StatHolder;
import dev.colonnade.gameplay.stats.internal.config.StatConfig;
import dev.colonnade.gameplay.stats.internal.rule.StatBook;
import dev.colonnade.gameplay.stats.internal.rule.StatState;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatLayout;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatMarks;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatPass;
import dev.colonnade.gameplay.stats.internal.rule.StatState.StatTotals;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.simulation.SimulationBuilder;

/** Gives a game its stats. */
public final class StatSetup {
    private StatSetup() {}

    /**
     * A copy of the builder whose simulations keep the stats of each {@link StatHolder}. Where a rule reads more than the surroundings
     * and traits, they need {@link Conditions} too.
     */
    public static SimulationBuilder addTo(SimulationBuilder game, StatConfig config) {
        StatBook book = new StatBook(config);
        SimulationBuilder builder = game.copy()
                .service(StatBook.class, book)
                .ownService(StatFacts.class, () -> new StatFacts(book))
                .ownService(Formulas.class, () -> new Formulas(book))
                .components(Vitals.class, StatTotals.class, StatMarks.class)
                .resource(config.surroundings())
                .resource(new StatLayout(book.stamp, book.paths))
                .resource(new StatPass(new long[StatState.SLOTS], 0))
                .systems(StatVerbs.class);
        return (book.audiences.judged.isEmpty() ? builder : builder.systems(ConditionalRuleSystems.class))
                .systems(StatSystems.class);
    }
}
