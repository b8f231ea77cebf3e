package dev.colonnade.net;

import java.util.List;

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
 */
public sealed interface Protocol permits ProtocolValues {
    /**
     * A record that the server sends.
     *
     * @param fields the names of those that are sent, each with all that is nested in it; empty for all
     */
    record Share(Class<? extends Record> type, List<String> fields, boolean isPrivate) {
        public Share {
            fields = List.copyOf(fields);
        }
    }

    /** One that sends nothing yet, with an area of 60 m and an update every third step. */
    static Protocol named(String game) {
        return new ProtocolValues(game, List.of(), List.of(), List.of(), List.of(), List.of(), 60, 3);
    }

    /** A name, which may include a version of its rules. */
    String game();

    List<Class<?>> entityClasses();

    /** The components, states and resources that are sent. */
    List<Share> shares();

    /** The records that a client works out for its avatar. */
    List<Class<? extends Record>> predicted();

    List<Intent<?>> intents();

    /** The events that are passed on. */
    List<Share> notices();

    /** Of a client's area of interest, in metres across X and Z. */
    float radius();

    /** How many steps lie between two updates. */
    int updateSteps();

    /** Clients see the entities of exactly these classes, and not those of their subclasses. */
    Protocol entities(Class<?>... classes);

    /** Sends a component or state of each entity to all who see it, or a resource to all in the zone: these fields, or all. */
    Protocol share(Class<? extends Record> type, String... fields);

    /** Sends a component or state only to the client that {@linkplain OwnedBy owns} the entity. */
    Protocol shareWithOwner(Class<? extends Record> type, String... fields);

    /** A client works this record out for its own avatar ahead of the server. Its owner is sent all of it, whatever others are. */
    Protocol predict(Class<? extends Record> type);

    Protocol accept(Intent<?> intent);

    /**
     * Passes an event on to the clients that see its subject, which is its target, or else its first field that is an entity, or
     * else its sender. One with no subject goes to all in the zone.
     */
    Protocol tell(Class<? extends Record> event);

    /** Passes an event on only to the client that owns its subject. */
    Protocol tellOwner(Class<? extends Record> event);

    Protocol within(float metres);

    Protocol updateEvery(int steps);
}
