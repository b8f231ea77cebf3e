package dev.colonnade.net;

import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;

/**
 * An event that clients may ask for, and what the server checks first. It is sent to its <em>actor</em>, which must be the client's
 * own. Every entity that it names must be one that the client sees, and every number field must be finite. Immutable: start with
 * {@link #of} or {@link #steering}, and each method returns a changed copy.
 */
public sealed interface Intent<R extends Record> permits IntentValues {
    /** The numbers that a field may have, ends included. */
    record Range(String field, double min, double max) {}

    /** A game's own judgement, on the server between steps. It must not change the zone. */
    @FunctionalInterface
    interface Check<R> {
        /** Why the intent is refused, or nothing to admit it. */
        Optional<String> objection(Simulation zone, long actor, R intent);
    }

    /** Hands an intent to a simulation just before its step, on the server and in a client's prediction. It should only emit input. */
    @FunctionalInterface
    interface Delivery<R> {
        void deliver(Simulation simulation, long actor, R intent);
    }

    /** One that a client may send ten times a second. */
    static <R extends Record> Intent<R> of(Class<R> event) {
        return new IntentValues<>(
                event,
                Optional.empty(),
                10,
                Float.POSITIVE_INFINITY,
                List.of(),
                List.of(),
                Optional.empty(),
                Optional.empty());
    }

    /**
     * Steering, such as a direction to walk in. A client sends at most one in a step, and its prediction hears it too. The server admits
     * at most one in a step, and leaves out those that have come too late.
     */
    static <R extends Record> Intent<R> steering(Class<R> event) {
        return steering(event, (_, later) -> later);
    }

    /** The same, but one that has come too late is merged into the next, as a press must be. The result is what is checked. */
    static <R extends Record> Intent<R> steering(Class<R> event, BinaryOperator<R> merge) {
        return new IntentValues<>(
                event,
                Optional.of(merge),
                Float.POSITIVE_INFINITY,
                Float.POSITIVE_INFINITY,
                List.of(),
                List.of(),
                Optional.empty(),
                Optional.empty());
    }

    /** The event. */
    Class<R> type();

    /** Makes one of an earlier and a later; empty unless it is {@linkplain #steering steering}. */
    Optional<BinaryOperator<R>> merge();

    /** How many a client may send, on average and in a burst. */
    float perSecond();

    /** How far from the actor the entities that it names may be, in metres. */
    float reach();

    List<Range> ranges();

    /** Those that must name an entity of the client's own. */
    List<String> ownedFields();

    Optional<Check<R>> check();

    Optional<Delivery<R>> delivery();

    boolean isPredicted();

    Intent<R> perSecond(float rate);

    Intent<R> within(float metres);

    Intent<R> range(String field, double min, double max);

    /** Requires a field, such as one that says who acts, to name an entity of the client's own. */
    Intent<R> owned(String field);

    /** Sets the last check. */
    Intent<R> checkedBy(Check<R> judge);

    /** Sets what is done in place of emitting it to its actor. */
    Intent<R> deliveredBy(Delivery<R> courier);
}
