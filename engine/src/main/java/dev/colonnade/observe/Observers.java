package dev.colonnade.observe;

import dev.colonnade.ecs.event.Subscription;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * Lets a user interface watch a game. Any thread may start and close a watch, which follows the game from the
 * next frame on, through every change of simulation. Entities are copied once a frame, so watch only those that are shown.
 */
public interface Observers {
    /** The entity with this ID, or empty while there is none. */
    Watch<Optional<EntityState>> entity(String id);

    /** The entities that have a tag, in spawn order. */
    Watch<List<EntityState>> tagged(String tag);

    /** Like {@link #tagged(String)}, for those that have a behavior too. */
    Watch<List<EntityState>> tagged(String tag, Class<?> behavior);

    /** Like {@link #action(String, int)}, for player 0. */
    Watch<Double> action(String name);

    /**
     * The value of a player's last {@code action:<name>} event, with 1 and 0 for true and false. It is 0 until the first.
     *
     * @throws IllegalArgumentException if no action can have that name, or no player that number
     */
    Watch<Double> action(String name, int player);

    /**
     * Hands a copy of each broadcast of a type, or that matches {@code prefix:*}, to an executor, in order.
     *
     * @throws IllegalArgumentException if that is no pattern
     */
    Subscription events(String pattern, Executor executor, Consumer<? super ObservedEvent> handler);
}
