package dev.colonnade.net.internal;

import dev.colonnade.net.Intent;
import dev.colonnade.simulation.FlatEvent;
import dev.colonnade.simulation.Simulation;
import java.util.function.LongUnaryOperator;

/** Hands an intent to a simulation, in the same way on the server and in a prediction. */
public final class Deliveries {
    private Deliveries() {}

    /** It overwrites {@code scratch}, which is one of the intent's event. */
    public static <R extends Record> void deliver(
            Intent<R> rule, Record intent, FlatEvent scratch, Simulation simulation, long actor) {
        Intent.Delivery<R> own = rule.delivery().orElse(null);
        if (own != null) {
            own.deliver(simulation, actor, rule.type().cast(intent));
        } else {
            scratch.set(intent);
            scratch.emit(simulation, actor, LongUnaryOperator.identity());
        }
    }
}
