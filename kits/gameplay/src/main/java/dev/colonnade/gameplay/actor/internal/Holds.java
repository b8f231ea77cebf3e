package dev.colonnade.gameplay.actor.internal;

import dev.colonnade.ecs.Query;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.actor.HoldEditor;
import dev.colonnade.gameplay.actor.HoldLookup;

/** Sets and clears the reasons of a {@link Hold}. */
public final class Holds {
    private Holds() {}

    /** False for an entity with no {@link Hold}. */
    public static boolean isHeld(long entity, HoldLookup holds) {
        return holds.has(entity) && holds.reasons(entity) != 0;
    }

    /** Gives each of these entities the reason, or takes it from them. It writes only where that is a change. */
    public static void set(Query entities, HoldEditor holds, int reason, boolean held) {
        for (int i = 0; i < entities.size(); i++) {
            int before = holds.reasons(entities.get(i));
            int after = held ? before | reason : before & ~reason;
            if (after != before) {
                holds.reasons(entities.get(i), after);
            }
        }
    }
}
