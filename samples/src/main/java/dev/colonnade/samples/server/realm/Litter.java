package dev.colonnade.samples.server.realm;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.gameplay.item.Inventories;

/** Clears the oldest of what has been dropped. Amulets never run out, so one player could otherwise fill the zone, its save and all updates. */
interface Litter {
    int MAX_PICKUPS = 100;

    @EachStep
    static void clear(@With(Pickup.class) Query pickups, @Reads Inventories inventories, Commands commands) {
        if (pickups.size() <= MAX_PICKUPS) {
            return;
        }
        int excess = pickups.sortBySpawnOrder().size() - MAX_PICKUPS;
        for (int i = 0; i < pickups.size() && excess > 0; i++) {
            if (inventories.isDropped(pickups.get(i))) {
                commands.despawn(pickups.get(i));
                excess--;
            }
        }
    }
}
