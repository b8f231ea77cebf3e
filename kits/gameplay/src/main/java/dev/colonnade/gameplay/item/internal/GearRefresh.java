package dev.colonnade.gameplay.item.internal;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.entity.Carrier;
import dev.colonnade.gameplay.entity.StatHolder;
import dev.colonnade.gameplay.item.InventoryLookup;
import dev.colonnade.gameplay.item.internal.bag.BagBehaviorOps;
import dev.colonnade.gameplay.item.internal.config.GearBonus;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hands the bonuses of worn gear to the stats again when a save from a game with other bonuses is loaded. */
final class GearRefresh {
    /** The stamp of the definitions from which the stats last got their bonuses. */
    @Resource
    record GearFit(long stamp) {}

    private final long stamp;

    GearRefresh(ItemCatalog catalog) {
        Stream<String> items = catalog.items().values().stream().flatMap(item -> describe(item.id(), item.bonuses()));
        Stream<String> augmentations =
                catalog.augmentations().values().stream().flatMap(each -> describe(each.id(), each.bonuses()));
        stamp = GameRandom.seedOf(
                Stream.concat(Stream.concat(items, augmentations), catalog.gearSlots().keySet().stream())
                        .collect(Collectors.joining("\n")));
    }

    @EachStep
    static void refit(
            GearFitRef fit,
            @Reads GearRefresh definitions,
            @With({Carrier.class, StatHolder.class}) Query wearers,
            InventoryLookup inventories,
            BagBehaviorOps keeping) {
        if (fit.stamp() == definitions.stamp) {
            return;
        }
        fit.stamp(definitions.stamp);
        for (int i = 0; i < wearers.size(); i++) {
            if (!inventories.gear(wearers.get(i)).isEmpty()) {
                keeping.applyGear(wearers.get(i));
            }
        }
    }

    private static Stream<String> describe(Located id, List<GearBonus> bonuses) {
        return bonuses.stream().map(bonus -> id.value() + " " + bonus.stat().value() + " " + bonus.min());
    }
}
