package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.gameplay.entity.Dropper;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;

/** The behavior of a {@link Dropper}. */
@Behavior
public final class DropBehavior {
    /** Loot that cannot be rolled fails the spawn, and not the step of the death. */
    @OnCreate
    void check(DropsView drops, @Reads ItemCatalog catalog) {
        LootRoller.check(catalog, LootRoller.entries(drops.drops()));
    }
}
