package dev.colonnade.net;

import java.util.List;
import java.util.stream.Stream;

/** What a {@link Protocol} holds. Programs cannot name it, so it may gain components. */
record ProtocolValues(
        String game,
        List<Class<?>> entityClasses,
        List<Share> shares,
        List<Class<? extends Record>> predicted,
        List<Intent<?>> intents,
        List<Share> notices,
        float radius,
        int updateSteps)
        implements Protocol {
    ProtocolValues {
        if (!(radius >= 1 && radius <= 1e6) || updateSteps < 1 || updateSteps > 30) {
            throw new IllegalArgumentException(
                    "The radius must be from 1 to 1,000,000 m and the steps between updates from 1 to 30, not " + radius
                            + " and " + updateSteps);
        }
        entityClasses = List.copyOf(entityClasses);
        shares = List.copyOf(shares);
        predicted = List.copyOf(predicted);
        intents = List.copyOf(intents);
        notices = List.copyOf(notices);
    }

    @Override
    public Protocol entities(Class<?>... classes) {
        return new ProtocolValues(
                game, join(entityClasses, List.of(classes)), shares, predicted, intents, notices, radius, updateSteps);
    }

    @Override
    public Protocol share(Class<? extends Record> type, String... fields) {
        return with(new Share(type, List.of(fields), false));
    }

    @Override
    public Protocol shareWithOwner(Class<? extends Record> type, String... fields) {
        return with(new Share(type, List.of(fields), true));
    }

    @Override
    public Protocol predict(Class<? extends Record> type) {
        boolean isWhole = shares.stream()
                .anyMatch(share -> share.type() == type && share.fields().isEmpty());
        List<Share> sent = isWhole ? shares : shareWithOwner(type).shares();
        return new ProtocolValues(
                game, entityClasses, sent, join(predicted, List.of(type)), intents, notices, radius, updateSteps);
    }

    @Override
    public Protocol accept(Intent<?> intent) {
        return new ProtocolValues(
                game, entityClasses, shares, predicted, join(intents, List.of(intent)), notices, radius, updateSteps);
    }

    @Override
    public Protocol tell(Class<? extends Record> event) {
        return withNotice(new Share(event, List.of(), false));
    }

    @Override
    public Protocol tellOwner(Class<? extends Record> event) {
        return withNotice(new Share(event, List.of(), true));
    }

    @Override
    public Protocol within(float metres) {
        return new ProtocolValues(game, entityClasses, shares, predicted, intents, notices, metres, updateSteps);
    }

    @Override
    public Protocol updateEvery(int steps) {
        return new ProtocolValues(game, entityClasses, shares, predicted, intents, notices, radius, steps);
    }

    private Protocol with(Share share) {
        return new ProtocolValues(
                game, entityClasses, join(shares, List.of(share)), predicted, intents, notices, radius, updateSteps);
    }

    private Protocol withNotice(Share event) {
        return new ProtocolValues(
                game, entityClasses, shares, predicted, intents, join(notices, List.of(event)), radius, updateSteps);
    }

    private static <T> List<T> join(List<? extends T> first, List<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).distinct().toList();
    }
}
