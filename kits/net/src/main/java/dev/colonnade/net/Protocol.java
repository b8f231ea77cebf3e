package dev.colonnade.net;

import java.util.List;
import java.util.stream.Stream;

/**
 * All that passes between a game's server and its clients. Both make the same one, and nothing that it does not list is sent or
 * accepted. Immutable: start with {@link #named}, and each method returns a changed copy.
 *
 * {@snippet :
 * Protocol.named("meadow")
 *         .entities(Hero.class, Sheep.class)
 *         .share(Position.class)
 *         .shareWithOwner(Purse.class)
 *         .predict(Position.class)
 *         .accept(Intent.steering(Walk.class).range("x", -1, 1).range("z", -1, 1));
 * }
 *
 * @param game a name, which may include a version of its rules
 * @param radius of a client's area of interest, in metres across X and Z
 * @param updateSteps how many steps lie between two updates
 */
public record Protocol(
        String game,
        List<Class<?>> entityClasses,
        List<Share> shares,
        List<Class<? extends Record>> predicted,
        List<Intent<?>> intents,
        List<Share> notices,
        float radius,
        int updateSteps) {
    /**
     * A record that the server sends.
     *
     * @param fields the names of those that are sent, each with all that is nested in it; empty for all
     */
    public record Share(Class<? extends Record> type, List<String> fields, boolean isPrivate) {
        public Share {
            fields = List.copyOf(fields);
        }
    }

    public Protocol {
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

    /** One that sends nothing yet, with an area of 60 m and an update every third step. */
    public static Protocol named(String game) {
        return new Protocol(game, List.of(), List.of(), List.of(), List.of(), List.of(), 60, 3);
    }

    /** Clients see the entities of exactly these classes, and not those of their subclasses. */
    public Protocol entities(Class<?>... classes) {
        return new Protocol(
                game, join(entityClasses, List.of(classes)), shares, predicted, intents, notices, radius, updateSteps);
    }

    /** Sends a component or state of each entity to all who see it, or a resource to all in the zone: these fields, or all. */
    public Protocol share(Class<? extends Record> type, String... fields) {
        return with(new Share(type, List.of(fields), false));
    }

    /** Sends a component or state only to the client that {@linkplain OwnedBy owns} the entity. */
    public Protocol shareWithOwner(Class<? extends Record> type, String... fields) {
        return with(new Share(type, List.of(fields), true));
    }

    /** A client works this record out for its own avatar ahead of the server. Its owner is sent all of it, whatever others are. */
    public Protocol predict(Class<? extends Record> type) {
        boolean isWhole = shares.stream()
                .anyMatch(share -> share.type() == type && share.fields().isEmpty());
        List<Share> sent = isWhole ? shares : shareWithOwner(type).shares;
        return new Protocol(
                game, entityClasses, sent, join(predicted, List.of(type)), intents, notices, radius, updateSteps);
    }

    public Protocol accept(Intent<?> intent) {
        return new Protocol(
                game, entityClasses, shares, predicted, join(intents, List.of(intent)), notices, radius, updateSteps);
    }

    /**
     * Passes an event on to the clients that see its subject, which is its target, or else its first field that is an entity, or
     * else its sender. One with no subject goes to all in the zone.
     */
    public Protocol tell(Class<? extends Record> event) {
        return withNotice(new Share(event, List.of(), false));
    }

    /** Passes an event on only to the client that owns its subject. */
    public Protocol tellOwner(Class<? extends Record> event) {
        return withNotice(new Share(event, List.of(), true));
    }

    public Protocol within(float metres) {
        return new Protocol(game, entityClasses, shares, predicted, intents, notices, metres, updateSteps);
    }

    public Protocol updateEvery(int steps) {
        return new Protocol(game, entityClasses, shares, predicted, intents, notices, radius, steps);
    }

    private Protocol with(Share share) {
        return new Protocol(
                game, entityClasses, join(shares, List.of(share)), predicted, intents, notices, radius, updateSteps);
    }

    private Protocol withNotice(Share event) {
        return new Protocol(
                game, entityClasses, shares, predicted, intents, join(notices, List.of(event)), radius, updateSteps);
    }

    private static <T> List<T> join(List<? extends T> first, List<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).distinct().toList();
    }
}
