package dev.colonnade.net;

import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** What an {@link Intent} holds. Programs cannot name it, so it may gain components. */
record IntentValues<R extends Record>(
        Class<R> type,
        Optional<BinaryOperator<R>> merge,
        float perSecond,
        float reach,
        List<Range> ranges,
        List<String> ownedFields,
        Optional<Check<R>> check,
        Optional<Delivery<R>> delivery)
        implements Intent<R> {
    IntentValues {
        if (!(perSecond > 0) || !(reach >= 0)) {
            throw new IllegalArgumentException(
                    "An intent needs a positive rate and a reach of 0 or more, not " + perSecond + " and " + reach);
        }
        ranges = List.copyOf(ranges);
        ownedFields = List.copyOf(ownedFields);
    }

    @Override
    public boolean isPredicted() {
        return merge.isPresent();
    }

    @Override
    public Intent<R> perSecond(float rate) {
        return new IntentValues<>(type, merge, rate, reach, ranges, ownedFields, check, delivery);
    }

    @Override
    public Intent<R> within(float metres) {
        return new IntentValues<>(type, merge, perSecond, metres, ranges, ownedFields, check, delivery);
    }

    @Override
    public Intent<R> range(String field, double min, double max) {
        List<Range> all = Stream.concat(ranges.stream(), Stream.of(new Range(field, min, max)))
                .toList();
        return new IntentValues<>(type, merge, perSecond, reach, all, ownedFields, check, delivery);
    }

    @Override
    public Intent<R> owned(String field) {
        List<String> all = Stream.concat(ownedFields.stream(), Stream.of(field)).toList();
        return new IntentValues<>(type, merge, perSecond, reach, ranges, all, check, delivery);
    }

    @Override
    public Intent<R> checkedBy(Check<R> judge) {
        return new IntentValues<>(type, merge, perSecond, reach, ranges, ownedFields, Optional.of(judge), delivery);
    }

    @Override
    public Intent<R> deliveredBy(Delivery<R> courier) {
        return new IntentValues<>(type, merge, perSecond, reach, ranges, ownedFields, check, Optional.of(courier));
    }
}
