package dev.colonnade.scene.internal.transform;

import static dev.colonnade.ecs.Entities.NONE;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Entities;
import dev.colonnade.simulation.Simulation;
import java.util.Arrays;
import org.agrona.collections.LongArrayList;

/**
 * Finds the entities whose world transform depends on what changed, and has them placed, each after its parent. The work
 * is for the families of changed chunks and those below them, and there is no recursion, so a chain can be any depth.
 */
final class Hierarchy {
    private final Entities entities;
    private final ChildPlacer placer;
    private final LongArrayList stale = new LongArrayList();
    private final LongArrayList waiting = new LongArrayList();

    /** By slot. */
    private boolean[] isStale = {};

    Hierarchy(Simulation simulation) {
        entities = simulation;
        placer = new ChildPlacer(simulation);
    }

    void noteChanged(ChunkView chunk) {
        if (!chunk.hasRelatives()) {
            return;
        }
        for (int row = 0; row < chunk.rows(); row++) {
            long entity = chunk.entity(row);
            if (entities.parentOf(entity) != NONE || entities.firstChildOf(entity) != NONE) {
                markStale(entity);
            }
        }
    }

    /** The chunks that were noted must hold their local transforms by now, which for a root is all there is to do. */
    void placeChildren() {
        for (int i = 0; i < stale.size(); i++) {
            for (long child = entities.firstChildOf(stale.getLong(i));
                    child != NONE;
                    child = entities.nextSiblingOf(child)) {
                markStale(child);
            }
        }
        for (int i = 0; i < stale.size(); i++) {
            long parent = entities.parentOf(stale.getLong(i));
            if (parent == NONE || !isStale(entities.slotOf(parent))) {
                waiting.pushLong(stale.getLong(i));
            }
        }
        stale.clear();
        while (!waiting.isEmpty()) {
            long entity = waiting.popLong();
            isStale[entities.slotOf(entity)] = false;
            placer.place(entity, entities.parentOf(entity));
            for (long child = entities.firstChildOf(entity); child != NONE; child = entities.nextSiblingOf(child)) {
                waiting.pushLong(child);
            }
        }
    }

    private boolean isStale(int slot) {
        return slot < isStale.length && isStale[slot];
    }

    private void markStale(long entity) {
        int slot = entities.slotOf(entity);
        if (slot >= isStale.length) {
            isStale = Arrays.copyOf(isStale, slot + slot / 2 + 1);
        }
        if (!isStale[slot]) {
            isStale[slot] = true;
            stale.addLong(entity);
        }
    }
}
