package dev.colonnade.ecs.internal.world;

import java.util.Arrays;
import org.agrona.collections.IntArrayList;

/**
 * Lists the slots whose entity has come, gone or moved to another row, for a reader outside the simulation. A slot is listed
 * once, so a watch that nobody reads stays as small as the world.
 */
final class SlotWatch {
    private final IntArrayList listed = new IntArrayList();

    /** Not a BitSet, which searches for its highest bit whenever that is cleared. */
    private boolean[] isListed = {};

    void note(int slot) {
        if (slot >= isListed.length) {
            isListed = Arrays.copyOf(isListed, slot + slot / 2 + 1);
        }
        if (!isListed[slot]) {
            isListed[slot] = true;
            listed.addInt(slot);
        }
    }

    void noteAll(int slotCount) {
        for (int slot = 0; slot < slotCount; slot++) {
            note(slot);
        }
    }

    /** Adds the slots to {@code into}, and starts again with none. */
    void drainTo(IntArrayList into) {
        for (int i = 0; i < listed.size(); i++) {
            into.addInt(listed.getInt(i));
            isListed[listed.getInt(i)] = false;
        }
        listed.clear();
    }
}
