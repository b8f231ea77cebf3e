package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.gameplay.interaction.InteractableRef;
import dev.colonnade.gameplay.interaction.Usable;
import dev.colonnade.gameplay.item.InventoryView;
import dev.colonnade.gameplay.item.LootSpawnedEmitter;
import dev.colonnade.gameplay.item.PickupMode;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.item.internal.config.ItemLook;
import dev.colonnade.mesh.source.MeshConfig;

/** The behavior of a {@link Pickup}. */
@Behavior
public final class PickupBehavior {
    public static final String PROMPT = "Take";

    @OnCreate
    void appear(
            InventoryView inventory,
            PickupLookRef look,
            LootPileView heap,
            Self self,
            @Reads ItemCatalog catalog,
            LootSpawnedEmitter spawned) {
        ItemLook first = catalog.goods(inventory.get().slot(0).item()).look();
        if (look.url().isEmpty()) {
            look.url(first.model());
        } else {
            var _ = MeshConfig.of(look.url());
        }
        if (look.gemColor() == 0) {
            look.gemColor(first.color());
        }
        if (heap.source() != Entities.NONE) {
            spawned.emit(self.entity(), heap.source());
        }
    }

    @OnCreate
    void offer(PickupSettingsView taking, InteractableRef interactable, Self self) {
        if (taking.takenBy() == PickupMode.INTERACT && interactable.label().isEmpty()) {
            interactable.label(PROMPT);
            self.add(new Usable(0));
        }
    }
}
