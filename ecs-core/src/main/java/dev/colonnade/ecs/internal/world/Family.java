package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.internal.relation.Relations;
import dev.colonnade.ecs.internal.type.Handles;
import dev.colonnade.storage.internal.Chunk;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Parents and tags by handle, with the checks that {@link Relations} leaves to its callers. */
public final class Family {
    private final World world;
    private final Relations relations;
    private final SpawnOrder children;

    Family(World world) {
        this.world = world;
        relations = world.relations();
        children = new SpawnOrder(world.identity());
    }

    public void setParent(long entity, long parent) {
        checkCanHaveParent(entity, parent);
        relations.setParent(Handles.slot(entity), parent == Entities.NONE ? Relations.NONE : Handles.slot(parent));
        world.storage().touchChunk(Chunk.idOf(world.locate(entity)));
    }

    void checkCanHaveParent(long entity, long parent) {
        int slot = world.slotOf(entity);
        if (parent == Entities.NONE) {
            return;
        }
        checkCanAdopt(parent);
        if (relations.isAncestor(slot, Handles.slot(parent))) {
            throw new IllegalArgumentException(
                    "%s cannot have the parentID %s, because that would make it its own ancestor."
                            .formatted(world.id(entity), world.id(parent)));
        }
    }

    public void setTag(long entity, String tag, boolean present) {
        relations.setTag(world.slotOf(entity), Objects.requireNonNull(tag, "tag"), present);
    }

    long parentOf(long entity) {
        return world.entityOrNone(relations.parent(world.slotOf(entity)));
    }

    List<String> tags(long entity) {
        return relations.tags(world.slotOf(entity));
    }

    /** Any thread may ask. */
    long[] childrenOf(long entity) {
        SpawnOrder list = collect(entity, new SpawnOrder(world.identity()));
        return IntStream.range(0, list.size()).mapToLong(list::get).toArray();
    }

    /** The same list each time, for the simulation's thread. */
    SpawnOrder children(long entity) {
        return collect(entity, children);
    }

    void checkCanAdopt(long parent) {
        world.locate(parent);
        if (world.despawner().isDying(parent)) {
            throw new IllegalArgumentException(
                    world.id(parent) + " is being despawned, so it cannot get a child. Give the entity no parent.");
        }
    }

    private SpawnOrder collect(long parent, SpawnOrder list) {
        list.clear();
        for (int slot = relations.firstChild(world.slotOf(parent));
                slot != Relations.NONE;
                slot = relations.nextSibling(slot)) {
            list.add(slot);
        }
        list.sort();
        return list;
    }
}
