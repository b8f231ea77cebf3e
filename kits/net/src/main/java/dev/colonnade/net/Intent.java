package dev.colonnade.net;

import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An event that clients may ask for, and what the server checks first. It is sent to its <em>actor</em>, which must be the client's
 * own. Every entity that it names must be one that the client sees, and every number field must be finite. Immutable: start with
 * {@link #of} or {@link #steering}, and each method returns a changed copy.
 *
 * @param merge makes one of an earlier and a later; null unless it is {@linkplain #steering steering}
 * @param perSecond how many a client may send, on average and in a burst
 * @param reach how far from the actor the entities that it names may be, in metres
 * @param ownedFields those that must name an entity of the client's own
 */
public record Intent<R extends Record>(
        Class<R> type,
        @Nullable BinaryOperator<R> merge,
        float perSecond,
        float reach,
        List<Range> ranges,
        List<String> ownedFields,
        @Nullable Check<R> check,
        @Nullable Delivery<R> delivery) {
    /** The numbers that a field may have, ends included. */
    public record Range(String field, double min, double max) {}

    /** A game's own judgement, on the server between steps. It must not change the zone. */
    @FunctionalInterface
    public interface Check<R> {
        /** Why the intent is refused, or nothing to admit it. */
        Optional<String> objection(Simulation zone, long actor, R intent);
    }

    /** Hands an intent to a simulation just before its step, on the server and in a client's prediction. It should only emit input. */
    @FunctionalInterface
    public interface Delivery<R> {
        void deliver(Simulation simulation, long actor, R intent);
    }

    public Intent {
        if (!(perSecond > 0) || !(reach >= 0)) {
            throw new IllegalArgumentException(
                    "An intent needs a positive rate and a reach of 0 or more, not " + perSecond + " and " + reach);
        }
        ranges = List.copyOf(ranges);
        ownedFields = List.copyOf(ownedFields);
    }

    /** One that a client may send ten times a second. */
    public static <R extends Record> Intent<R> of(Class<R> event) {
        return new Intent<>(event, null, 10, Float.POSITIVE_INFINITY, List.of(), List.of(), null, null);
    }

    /**
     * Steering, such as a direction to walk in. A client sends at most one in a step, and its prediction hears it too. The server admits
     * at most one in a step, and leaves out those that have come too late.
     */
    public static <R extends Record> Intent<R> steering(Class<R> event) {
        return steering(event, (_, later) -> later);
    }

    /** The same, but one that has come too late is merged into the next, as a press must be. The result is what is checked. */
    public static <R extends Record> Intent<R> steering(Class<R> event, BinaryOperator<R> merge) {
        return new Intent<>(
                event, merge, Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY, List.of(), List.of(), null, null);
    }

    public boolean isPredicted() {
        return merge != null;
    }

    public Intent<R> perSecond(float rate) {
        return new Intent<>(type, merge, rate, reach, ranges, ownedFields, check, delivery);
    }

    public Intent<R> within(float metres) {
        return new Intent<>(type, merge, perSecond, metres, ranges, ownedFields, check, delivery);
    }

    public Intent<R> range(String field, double min, double max) {
        List<Range> all = Stream.concat(ranges.stream(), Stream.of(new Range(field, min, max)))
                .toList();
        return new Intent<>(type, merge, perSecond, reach, all, ownedFields, check, delivery);
    }

    /** Requires a field, such as one that says who acts, to name an entity of the client's own. */
    public Intent<R> owned(String field) {
        List<String> all = Stream.concat(ownedFields.stream(), Stream.of(field)).toList();
        return new Intent<>(type, merge, perSecond, reach, ranges, all, check, delivery);
    }

    /** Sets the last check. */
    public Intent<R> checkedBy(Check<R> judge) {
        return new Intent<>(type, merge, perSecond, reach, ranges, ownedFields, judge, delivery);
    }

    /** Sets what is done in place of emitting it to its actor. */
    public Intent<R> deliveredBy(Delivery<R> courier) {
        return new Intent<>(type, merge, perSecond, reach, ranges, ownedFields, check, courier);
    }
}
