package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.SimulationView;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.gameplay.actor.PlayerView;
import dev.colonnade.gameplay.entity.Carrier;
import dev.colonnade.gameplay.entity.InventoryBehavior;
import dev.colonnade.gameplay.item.BagSettingsView;
import dev.colonnade.gameplay.item.GearChangedEmitter;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.InventoryChangedEmitter;
import dev.colonnade.gameplay.item.InventoryRef;
import dev.colonnade.gameplay.item.InventoryView;
import dev.colonnade.gameplay.item.ItemAddedEmitter;
import dev.colonnade.gameplay.item.ItemEquippedEmitter;
import dev.colonnade.gameplay.item.ItemRemovedEmitter;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.ItemUnequippedEmitter;
import dev.colonnade.gameplay.item.ResourceGainedEmitter;
import dev.colonnade.gameplay.item.ResourceSpentEmitter;
import dev.colonnade.gameplay.item.internal.config.InventoryConfig;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.stats.internal.rule.StatTotalsBehaviorOps;
import dev.colonnade.level.config.Located;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one place where a {@link Carrier}'s inventory is read and written. Its operations serve those of {@link InventoryBehavior}. */
@Behavior
public final class BagBehavior {
    @OnCreate
    void pack(
            InventoryRef inventory,
            BagSettingsView packing,
            @Nullable PlayerView player,
            BagBehaviorOps keeping,
            Self self,
            GameRandom random,
            @Reads ItemCatalog catalog) {
        if (packing.bagSize() < 0 || packing.bagSize() > InventoryConfig.MAX_BAG_SIZE) {
            throw new IllegalArgumentException(
                    "bagSize must be from 0 to " + InventoryConfig.MAX_BAG_SIZE + ", not " + packing.bagSize());
        }
        InventoryConfig outfit = player == null ? InventoryConfig.DEFAULTS : catalog.outfit();
        Bag bag = keeping.openBag(self.entity());
        List<ItemStack> loose = new ArrayList<>(LootRoller.roll(catalog, outfit.contents(), random));
        loose.addAll(LootRoller.roll(catalog, LootRoller.entries(packing.contents()), random));
        for (String item : Stream.concat(outfit.wears().stream().map(Located::value), packing.wears().stream())
                .toList()) {
            for (ItemStack piece : LootRoller.roll(catalog, item, 1, random)) {
                loose.add(Objects.requireNonNullElse(Gear.wear(bag, piece), piece));
            }
        }
        List<ItemStack> rest = loose.stream().map(bag::put).toList();
        inventory.set(bag.inventory());
        if (!bag.gear.isEmpty()) {
            keeping.applyGear(self.entity());
        }
        keeping.spill(self.entity(), rest, LootPile.giftFor(self.entity()));
    }

    @Op
    Bag openBag(
            InventoryView inventory, BagSettingsView packing, @Nullable LootPileView heap, @Reads ItemCatalog catalog) {
        return new Bag(
                inventory.get(), heap != null ? Bag.HEAP : catalog.outfit().sizeOf(packing.bagSize()), catalog);
    }

    /** Its events come from the difference that the bag makes, so they cannot disagree with the state. */
    @Op
    void storeBag(
            InventoryRef inventory,
            @Nullable LootPileView heap,
            ChangedPilesRef rummaged,
            BagBehaviorOps keeping,
            Self self,
            InventoryChangedEmitter changed,
            Bag bag) {
        Inventory before = inventory.get();
        Inventory after = bag.inventory();
        if (after.equals(before)) {
            return;
        }
        inventory.set(after);
        if (heap == null) {
            keeping.announceGear(self.entity(), before.gear(), after.gear());
            keeping.announceTotals(self.entity(), before.totals(), after.totals());
        } else if (!heap.dropped() && !rummaged.ids().contains(self.id())) {
            rummaged.ids(
                    Stream.concat(rummaged.ids().stream(), Stream.of(self.id())).toList());
        }
        changed.emit(self.entity());
    }

    /** Hands the bonuses of what it wears to its stats, if it has any. */
    @Op
    void applyGear(InventoryView inventory, Self self, StatTotalsBehaviorOps stats, @Reads ItemCatalog catalog) {
        if (stats.has(self.entity())) {
            stats.setGearBonuses(self.entity(), Gear.bonuses(inventory.gear(), catalog));
        }
    }

    @Op
    void announceGear(
            Self self,
            BagBehaviorOps keeping,
            ItemEquippedEmitter equipped,
            ItemUnequippedEmitter unequipped,
            GearChangedEmitter changed,
            Map<String, ItemStack> before,
            Map<String, ItemStack> after) {
        before.forEach((slot, worn) -> {
            if (!worn.equals(after.get(slot))) {
                unequipped.emit(self.entity(), worn.item(), slot);
            }
        });
        after.forEach((slot, worn) -> {
            if (!worn.equals(before.get(slot))) {
                equipped.emit(self.entity(), worn.item(), slot);
            }
        });
        if (!before.equals(after)) {
            keeping.applyGear(self.entity());
            changed.emit(self.entity());
        }
    }

    @Op
    void announceTotals(
            Self self,
            @Reads ItemCatalog catalog,
            ItemAddedEmitter added,
            ItemRemovedEmitter removed,
            ResourceGainedEmitter gained,
            ResourceSpentEmitter spent,
            Map<String, Long> before,
            Map<String, Long> after) {
        Set<String> names = new TreeSet<>(before.keySet());
        names.addAll(after.keySet());
        for (String name : names) {
            long total = after.getOrDefault(name, 0L);
            long change = total - before.getOrDefault(name, 0L);
            boolean isResource = catalog.resources().containsKey(name);
            if (change > 0 && isResource) {
                gained.emit(self.entity(), name, change, total);
            } else if (change > 0) {
                added.emit(self.entity(), name, change, total);
            } else if (change < 0 && isResource) {
                spent.emit(self.entity(), name, -change, total);
            } else if (change < 0) {
                removed.emit(self.entity(), name, -change, total);
            }
        }
    }

    /** Leaves a pick-up at its feet, unless the stacks are empty. */
    @Op
    void spill(Self self, SimulationView simulation, @Reads DropPlaces spots, List<ItemStack> stacks, LootPile heap) {
        Inventory pile = Bag.heapOf(stacks);
        if (pile.stamp() != 0) {
            simulation.spawn(spots.pickupClass, spots.under(self.entity()), pile, heap);
        }
    }
}
