package dev.colonnade.net.server;

import dev.colonnade.ecs.Entities;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The entities that one client has been told of, and which of them as its own. */
final class Interest {
    final List<Shadow> seen = new ArrayList<>();
    final BitSet owned = new BitSet();

    /** Whether it has yet to get its first update in this zone. */
    boolean isFresh = true;

    void clear() {
        seen.clear();
        owned.clear();
        isFresh = true;
    }

    /** The entity, which may be dead by now, or {@link Entities#NONE} if the client does not see it. */
    long find(long networkId) {
        for (int i = 0; i < seen.size(); i++) {
            if (seen.get(i).networkId == networkId) {
                return seen.get(i).entity;
            }
        }
        return Entities.NONE;
    }
}
