package dev.colonnade.simulation;

import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.internal.world.Census;
import dev.colonnade.ecs.internal.world.World;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells a host which entities have appeared and gone since it last asked, so that it can keep an object of its own for each.
 * Only the difference is told: nothing of one that came and went in between, or of a rollback that ends where it began. It has
 * no effect on the state, and makes no garbage once it has grown. Use it on the simulation's thread.
 */
public final class EntityChanges implements AutoCloseable {
    private final Filter filter;
    private @Nullable Simulation followed;
    private @Nullable Census census;
    private boolean polling;

    /**
     * An entity also appears when it comes to match the filter, and goes when it ceases to.
     *
     * @throws IllegalArgumentException if the filter has a tag or watches for changes
     */
    public EntityChanges(Filter filter) {
        if (filter.tag().isPresent() || !filter.watched().isEmpty()) {
            throw new IllegalArgumentException("EntityChanges selects by with and without, not by tagged or changed."
                    + " Mark the entities with a component.");
        }
        this.filter = filter;
    }

    /**
     * Reports first all that went, and then all that appeared, each in no stated order. They may have the same handles.
     * It costs time for each change, and after a restore or a load, for each entity. The listeners may use the
     * simulation, but a handle that went is good only as a key. If one throws, the rest is told by the next call.
     *
     * @param simulation if it is not the last call's, as after a change of level, all of that one's entities went
     * @throws IllegalStateException inside a step or a listener
     */
    public void poll(Simulation simulation, LongConsumer went, LongConsumer appeared) {
        World world = simulation.idleWorld();
        if (polling) {
            throw new IllegalStateException("EntityChanges cannot be polled by one of its own listeners.");
        }
        polling = true;
        try {
            if (census != null && !simulation.equals(followed)) {
                census.reportAllGone(went);
                close();
            }
            if (census == null) {
                census = new Census(world, filter);
                followed = simulation;
            }
            census.report(went, appeared);
        } finally {
            polling = false;
        }
    }

    /** Forgets what it has told, so that the simulation notes no more for it. A later poll starts afresh. */
    @Override
    public void close() {
        if (census != null) {
            census.close();
            census = null;
            followed = null;
        }
    }
}
