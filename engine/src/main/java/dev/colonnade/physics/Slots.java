package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.internal.backend.BodySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives out the solver's slots, always the lowest free one, because a body's number decides the order of its contacts. */
final class Slots {
    private final Entities entities;
    private final int limit;
    private final BitSet used = new BitSet();
    private final List<Slot> all = new ArrayList<>();
    private @Nullable Slot[] byEntity = {};
    private int entityCount;
    private long revision;

    Slots(Entities entities, int limit) {
        this.entities = entities;
        this.limit = limit;
    }

    /** One more than the highest slot in use. */
    int end() {
        return used.length();
    }

    Slot get(int index) {
        while (all.size() <= index) {
            all.add(new Slot(all.size()));
        }
        return all.get(index);
    }

    /** The slot of a living entity, if it has one. */
    @Nullable
    Slot of(long entity) {
        int at = entities.isAlive(entity) ? entities.slotOf(entity) : byEntity.length;
        Slot slot = at < byEntity.length ? byEntity[at] : null;
        return slot != null && slot.owner == entity ? slot : null;
    }

    int count() {
        return used.cardinality();
    }

    int entityCount() {
        return entityCount;
    }

    /** Rises whenever a body comes or goes. */
    long revision() {
        return revision;
    }

    /** The slot that the next body gets, which is still free. */
    Slot next() {
        int index = used.nextClearBit(0);
        if (index >= limit) {
            throw new IllegalArgumentException(
                    "there are already %d bodies. Raise maxBodies in the PhysicsLimits.".formatted(limit));
        }
        return get(index);
    }

    void fill(Slot slot, BodySpec spec, long owner, int collider) {
        slot.spec = spec;
        slot.owner = owner;
        slot.collider = collider;
        used.set(slot.index);
        revision++;
        entityCount += slot.isEntity() ? 1 : 0;
        if (entities.isAlive(owner)) {
            int at = entities.slotOf(owner);
            if (at >= byEntity.length) {
                byEntity = Arrays.copyOf(byEntity, at + at / 2 + 1);
            }
            byEntity[at] = slot;
        }
    }

    void free(Slot slot) {
        entityCount -= slot.isEntity() ? 1 : 0;
        used.clear(slot.index);
        revision++;
        slot.clear();
    }

    void freeAll() {
        all.forEach(this::free);
    }
}
