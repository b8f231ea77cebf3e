package dev.colonnade.level;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A change to another level, as {@link LevelManager#transition(Transition)} takes it. Immutable.
 *
 * {@snippet :
 * levels.transition(Transition.to("Cave").keepAlive().carry(player, "cave_mouth").carry(Score.class));
 * }
 */
public final class Transition {
    private enum Option {
        KEEP_ALIVE,
        PRELOAD_ONLY,
        FOR_RESTORE
    }

    /** An entity to carry, and where it arrives if it is to be moved. */
    public record Passenger(long entity, Optional<String> place) {}

    private final String level;
    private final List<Option> options;
    private final List<Passenger> passengers;
    private final List<Class<? extends Record>> resources;
    private final List<String> skippedSpawns;

    private Transition(
            String level,
            List<Option> options,
            List<Passenger> passengers,
            List<Class<? extends Record>> resources,
            List<String> skippedSpawns) {
        this.level = level;
        this.options = options;
        this.passengers = passengers;
        this.resources = resources;
        this.skippedSpawns = skippedSpawns;
        if (isPreloadOnly() && !(passengers.isEmpty() && resources.isEmpty() && skippedSpawns.isEmpty())) {
            throw new IllegalArgumentException("A transition that only preloads '" + level
                    + "' cannot carry anything or" + " skip spawns. Give those to the one that goes there.");
        }
    }

    /** To a registered level. If that is the current one, it restarts. */
    public static Transition to(String level) {
        return new Transition(Objects.requireNonNull(level, "level"), List.of(), List.of(), List.of(), List.of());
    }

    /** Keeps the level that is left in memory, standing still, to go back to. */
    public Transition keepAlive() {
        return with(Option.KEEP_ALIVE);
    }

    /** Only loads the level. The current one stays as it is. */
    public Transition preloadOnly() {
        return with(Option.PRELOAD_ONLY);
    }

    /** Builds the level afresh, even if it is loaded, and spawns nothing at its markers. */
    public Transition forRestore() {
        return with(Option.FOR_RESTORE);
    }

    /**
     * Moves an entity of the running simulation into the new level, with its descendants, as it is when the levels change.
     * It keeps its place in the world, also if its parent stays behind, and its ID if that is free there. One that is dead by
     * then is left out.
     */
    public Transition carry(long entity) {
        return new Transition(
                level, options, plus(passengers, new Passenger(entity, Optional.empty())), resources, skippedSpawns);
    }

    /**
     * Like {@link #carry(long)}, but the entity arrives at a place in the new level, with no parent.
     *
     * @param place the key of a spawn point, whose own entities it replaces; or else the name of a node. Where there are
     *     several, the entities that are carried there take them in turn.
     */
    public Transition carry(long entity, String place) {
        Passenger passenger = new Passenger(entity, Optional.of(place));
        return new Transition(level, options, plus(passengers, passenger), resources, skippedSpawns);
    }

    /** Gives the new level the value that a resource has when the levels change. */
    public Transition carry(Class<? extends Record> resource) {
        return new Transition(level, options, passengers, plus(resources, resource), skippedSpawns);
    }

    /**
     * Leaves out the entities of the new level's spawn points with this key, as for a player who arrives elsewhere. The
     * transition fails if that level does not define the key.
     */
    public Transition skipSpawn(String key) {
        return new Transition(level, options, passengers, resources, plus(skippedSpawns, key));
    }

    /** The name of the level that it goes to. */
    public String level() {
        return level;
    }

    public boolean keepsAlive() {
        return options.contains(Option.KEEP_ALIVE);
    }

    public boolean isPreloadOnly() {
        return options.contains(Option.PRELOAD_ONLY);
    }

    public boolean isForRestore() {
        return options.contains(Option.FOR_RESTORE);
    }

    /** The entities that it carries, in the order of the calls. */
    public List<Passenger> passengers() {
        return passengers;
    }

    /** The resources that it carries. */
    public List<Class<? extends Record>> resources() {
        return resources;
    }

    public List<String> skippedSpawns() {
        return skippedSpawns;
    }

    private Transition with(Option option) {
        return new Transition(level, plus(options, option), passengers, resources, skippedSpawns);
    }

    private static <T> List<T> plus(List<T> list, T more) {
        return Stream.concat(list.stream(), Stream.of(more)).toList();
    }
}
