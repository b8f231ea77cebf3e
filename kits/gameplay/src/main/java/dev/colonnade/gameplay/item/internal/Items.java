package dev.colonnade.gameplay.item.internal;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.entity.Pickup;
import dev.colonnade.gameplay.interaction.internal.Interactions;
import dev.colonnade.gameplay.item.Inventories;
import dev.colonnade.gameplay.item.ItemDefinitions;
import dev.colonnade.gameplay.item.internal.bag.DropPlaces;
import dev.colonnade.gameplay.item.internal.bag.LooterState;
import dev.colonnade.gameplay.item.internal.bag.PickupLook;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.vitals.internal.VitalsRules;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;

/** Gives a game its items. */
public final class Items {
    /** Has a simulation's scene draw each {@link Pickup} by its {@link PickupLook}. */
    private static final class PickupLooks implements SimulationService {
        @Override
        public void open(Simulation simulation, boolean usedInSteps) {
            Scene.of(simulation).draw(Pickup.class, PickupLook.class, PickupLook::source);
        }
    }

    private Items() {}

    /** A copy of a builder that has {@link Interactions} and {@link VitalsRules}, with items added. A game that defines none gets no systems. */
    public static SimulationBuilder addTo(SimulationBuilder game, ItemCatalog catalog) {
        SimulationBuilder builder = game.copy()
                .entityClasses(Pickup.class)
                .components(LooterState.class)
                .service(ItemCatalog.class, catalog)
                .service(ItemDefinitions.class, new CatalogDefinitions(catalog))
                .ownService(Inventories.class, () -> new InventoryCache(catalog))
                .ownService(ItemFacts.class, ItemFacts::new)
                .ownService(DropPlaces.class, () -> new DropPlaces(Pickup.class))
                .ownService(PickupLooks.class, PickupLooks::new);
        return catalog.isEmpty()
                ? builder
                : builder.service(GearRefresh.class, new GearRefresh(catalog))
                        .systems(
                                GearRefresh.class,
                                LeftLootSystems.class,
                                LootSystems.class,
                                PickupSystems.class,
                                RequestSystems.class);
    }

    /** Has the players take along what they are owed, and remember what they leave, whenever a level is left. */
    public static void start(Engine engine, ItemCatalog catalog) {
        if (!catalog.isEmpty()) {
            engine.levels().beforeLeave(level -> LeftLootSystems.leave(level.simulation()));
        }
    }
}
