package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.gameplay.item.ItemRefusal;
import dev.colonnade.gameplay.item.ItemResult;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.internal.config.Augmentation;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.item.internal.config.ItemType;
import dev.colonnade.level.config.Located;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The rules of wearing and augmenting, on a {@link Bag}. */
public final class Gear {
    private Gear() {}

    /** Wears an item in the first empty slot that accepts it, or else in the first that does. Returns what it replaces, or null if none does. */
    static @Nullable ItemStack wear(Bag bag, ItemStack one) {
        Located kind = bag.catalog.item(one.item()).slot();
        return bag.catalog.gearSlots().values().stream()
                .filter(slot -> kind != null && !bag.isHeap() && slot.accepts().equals(kind.value()))
                .map(slot -> slot.id().value())
                .min(Comparator.comparing(bag.gear::containsKey))
                .map(slot -> Objects.requireNonNullElse(bag.gear.put(slot, one), ItemStack.EMPTY))
                .orElse(null);
    }

    public static ItemResult equip(Bag bag, int slot) {
        ItemRefusal lack = bag.lack(slot, 1);
        if (lack != null) {
            return Bag.refused(lack);
        }
        ItemStack former = wear(bag, bag.take(slot, 1));
        if (former == null) {
            return Bag.refused(ItemRefusal.NOT_GEAR);
        }
        return former.isEmpty() || bag.putBack(former, slot) ? bag.done(1) : Bag.refused(ItemRefusal.BAG_FULL);
    }

    public static ItemResult unequip(Bag bag, String gearSlot) {
        ItemStack worn = bag.gear.remove(gearSlot);
        if (worn == null) {
            return Bag.refused(ItemRefusal.NOT_THERE);
        }
        return bag.put(worn).isEmpty() ? bag.done(1) : Bag.refused(bag.noRoomFor(worn));
    }

    public static ItemResult augment(Bag bag, int slot, String id) {
        Augmentation augmentation = bag.catalog.augmentations().get(id);
        ItemRefusal lack = bag.lack(slot, 1);
        if (augmentation == null || lack != null) {
            return Bag.refused(Objects.requireNonNullElse(lack, ItemRefusal.UNKNOWN));
        }
        ItemStack piece = bag.take(slot, 1);
        ItemType type = bag.catalog.item(piece.item());
        Located cost = augmentation.item();
        if (piece.augmentations().size() >= type.augmentationSlots()) {
            return Bag.refused(ItemRefusal.NO_AUGMENTATION_SLOT);
        } else if (!augmentation.fits(type)) {
            return Bag.refused(ItemRefusal.DOES_NOT_FIT);
        } else if (cost != null && bag.take(cost.value(), 1) > 0) {
            return Bag.refused(ItemRefusal.NOT_ENOUGH);
        }
        return bag.putBack(piece.withAugmentation(id), slot) ? bag.done(1) : Bag.refused(ItemRefusal.BAG_FULL);
    }

    /** Takes off and gives up as many as so many of an item, and returns how many are still wanted. */
    public static int surrender(Bag bag, String item, int count) {
        List<String> places = bag.gear.entrySet().stream()
                .filter(worn -> worn.getValue().item().equals(item))
                .map(Map.Entry::getKey)
                .limit(count)
                .toList();
        places.forEach(bag.gear::remove);
        return count - places.size();
    }

    /** The sum for each stat. Gear in a slot that the game no longer has gives nothing. */
    public static Map<String, Float> bonuses(Map<String, ItemStack> gear, ItemCatalog catalog) {
        Map<String, Float> sum = new TreeMap<>();
        gear.forEach((slot, worn) -> {
            if (catalog.gearSlots().containsKey(slot)) {
                catalog.bonuses(worn).forEach((stat, amount) -> sum.merge(stat, amount, Float::sum));
            }
        });
        return sum;
    }
}
