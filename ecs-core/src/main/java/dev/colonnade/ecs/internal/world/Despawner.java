package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.internal.relation.Relations;
import dev.colonnade.ecs.internal.type.Handles;
import org.agrona.collections.LongArrayList;
import org.agrona.collections.LongHashSet;

/** Despawns entities: children first, then the entity's hooks, then the entity. */
public final class Despawner {
    private final World world;
    private final Identity identity;
    private final Archetypes archetypes;
    private final Relations relations;
    private final RowRemover rows;

    /** Those whose hooks for being created have not run. */
    private final LongHashSet unborn = new LongHashSet();

    /** Those whose hooks for being destroyed are running, outermost first. */
    private final LongArrayList dying = new LongArrayList();

    /** Those whose children are going first. They take no new ones, or a hook that replaces a child would never end. */
    private final LongHashSet bereaved = new LongHashSet();

    /** The entities whose turn is to come. A stack stands in for recursion, since a family can be any depth. */
    private final LongArrayList waiting = new LongArrayList();

    Despawner(World world) {
        this.world = world;
        identity = world.identity();
        archetypes = world.archetypes();
        relations = world.relations();
        rows = world.rows();
    }

    /** Returns whether the entity was alive, and not already going. If a hook throws, the despawn still completes. */
    public boolean despawn(long entity) {
        int location = identity.slots().locate(entity);
        if (location < 0) {
            return false;
        }
        Archetype archetype = archetypes.at(location);
        if (goesQuietly(entity, archetype)) {
            release(entity, archetype);
            rows.vacate(location, archetype);
            return true;
        }
        if (isDying(entity)) {
            return false;
        }
        despawnFamily(entity);
        return true;
    }

    /** Does {@link #despawn} for each of the first {@code count} handles, and returns how many it despawned. */
    public int despawnMany(long[] entities, int count) {
        int despawned = 0;
        for (int from = 0; from < count; from += RowRemover.BATCH) {
            int to = from + Math.min(RowRemover.BATCH, count - from);
            // The processor overlaps the cache misses of this short loop, where in the long one it would wait for each.
            if (identity.countAlive(entities, from, to) > 0) {
                despawned += despawnBatch(entities, from, to);
            }
        }
        return despawned;
    }

    /** Despawns an entity whose creation failed, without its own hooks. */
    void takeBack(long entity, Throwable failure) {
        if (world.isAlive(entity)) {
            unborn.add(entity);
            try {
                despawn(entity);
            } catch (RuntimeException childFailure) {
                Failures.combine(failure, childFailure);
            }
        }
    }

    boolean isUnborn(long entity) {
        return unborn.contains(entity);
    }

    void setUnborn(long entity, boolean value) {
        if (value) {
            unborn.add(entity);
        } else {
            unborn.remove(entity);
        }
    }

    boolean isDying(long entity) {
        return dying.containsLong(entity) || bereaved.contains(entity);
    }

    /** Forgets the spawns that a failed step left unfinished. */
    void reset() {
        unborn.clear();
    }

    private int despawnBatch(long[] entities, int from, int to) {
        int despawned = 0;
        try {
            for (int i = from; i < to; i++) {
                int location = identity.slots().locate(entities[i]);
                if (location < 0) {
                    continue;
                }
                Archetype archetype = archetypes.at(location);
                if (goesQuietly(entities[i], archetype) && rows.fitsBatch(location, archetype)) {
                    release(entities[i], archetype);
                    rows.vacateInBatch(location, archetype);
                    despawned++;
                } else {
                    rows.flush();
                    despawned += despawn(entities[i]) ? 1 : 0;
                }
            }
        } finally {
            rows.flush();
        }
        return despawned;
    }

    /** Whether it has neither hooks nor children. */
    private boolean goesQuietly(long entity, Archetype archetype) {
        return !archetype.definition().hasBehaviors() && relations.firstChild(Handles.slot(entity)) == Relations.NONE;
    }

    private void despawnFamily(long root) {
        Throwable failure = null;
        int base = waiting.size();
        waiting.pushLong(root);
        while (waiting.size() > base) {
            long entity = waiting.getLong(waiting.size() - 1);
            boolean due = world.isAlive(entity) && (entity == root || isStillGoing(entity));
            if (due && pushChildren(entity)) {
                bereaved.add(entity);
                continue;
            }
            bereaved.remove(waiting.popLong());
            try {
                if (due) {
                    destroy(entity);
                }
            } catch (RuntimeException | Error e) {
                failure = Failures.combine(failure, e);
            }
        }
        Failures.rethrow(failure);
    }

    /** A hook may have taken a child out of the family while it waited. */
    private boolean isStillGoing(long child) {
        return bereaved.contains(child) || bereaved.contains(world.parentOf(child));
    }

    /** Pushes the youngest first, so that the oldest goes first. Returns whether there were any. */
    private boolean pushChildren(long parent) {
        int before = waiting.size();
        if (relations.firstChild(Handles.slot(parent)) != Relations.NONE) {
            SpawnOrder children = world.family().children(parent);
            for (int i = children.size() - 1; i >= 0; i--) {
                if (!isDying(children.get(i))) {
                    waiting.pushLong(children.get(i));
                }
            }
        }
        return waiting.size() > before;
    }

    private void destroy(long entity) {
        boolean hooked = archetypes.at(world.locate(entity)).definition().hasBehaviors();
        dying.pushLong(entity);
        try {
            if (hooked && !unborn.remove(entity)) {
                world.hooks().destroy(entity);
            }
        } finally {
            dying.popLong();
            if (hooked) {
                world.hooks().forget(entity);
            }
            int location = world.locate(entity);
            release(entity, archetypes.at(location));
            rows.vacate(location, archetypes.at(location));
        }
    }

    /** Ends all of an entity but its row. */
    private void release(long entity, Archetype archetype) {
        relations.forget(Handles.slot(entity));
        if (world.isWatched()) {
            archetype.report(entity, false);
        }
        identity.release(entity);
    }
}
