package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.ItemStack;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes inventories, each with the hash by which a change is seen. */
public final class InventoryStamps {
    private InventoryStamps() {}

    public static Inventory of(List<ItemStack> slots, Map<String, ItemStack> gear, Map<String, Integer> resources) {
        int length = slots.size();
        while (length > 0 && slots.get(length - 1).isEmpty()) {
            length--;
        }
        if (length == 0 && gear.isEmpty() && resources.isEmpty()) {
            return Inventory.EMPTY;
        }
        long hash = mix(length, gear.size());
        for (ItemStack stack : slots.subList(0, length)) {
            hash = mix(hash, stack);
        }
        for (Map.Entry<String, ItemStack> worn : gear.entrySet()) {
            hash = mix(mix(hash, worn.getKey()), worn.getValue());
        }
        for (Map.Entry<String, Integer> resource : resources.entrySet()) {
            hash = mix(mix(hash, resource.getKey()), resource.getValue());
        }
        return new Inventory(
                List.copyOf(slots.subList(0, length)), new TreeMap<>(gear), new TreeMap<>(resources), hash | 1);
    }

    private static long mix(long start, ItemStack stack) {
        long hash = mix(
                mix(mix(start, stack.item()), stack.count()), stack.bonuses().size());
        for (Map.Entry<String, Float> bonus : stack.bonuses().entrySet()) {
            hash = mix(mix(hash, bonus.getKey()), Float.floatToIntBits(bonus.getValue()));
        }
        for (String augmentation : stack.augmentations()) {
            hash = mix(hash, augmentation);
        }
        return hash;
    }

    private static long mix(long hash, String name) {
        return mix(hash, GameRandom.seedOf(name));
    }

    private static long mix(long hash, long number) {
        return GameRandom.derive(hash, number);
    }
}
