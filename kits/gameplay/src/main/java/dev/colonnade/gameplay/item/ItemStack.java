package dev.colonnade.gameplay.item;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * So many like copies of an item, or so much of a resource.
 *
 * @param bonuses those that were rolled or set for these copies, by stat, in place of their definition's
 * @param augmentations the IDs of those that are set into each
 */
public record ItemStack(String item, int count, Map<String, Float> bonuses, List<String> augmentations) {
    /** What an empty slot holds. */
    public static final ItemStack EMPTY = of("", 0);

    public ItemStack {
        bonuses = Collections.unmodifiableMap(new TreeMap<>(bonuses));
        augmentations = List.copyOf(augmentations);
        if (count < 0 || !bonuses.values().stream().allMatch(Float::isFinite)) {
            throw new IllegalArgumentException(
                    "A stack of '%s' needs a count of 0 or more and finite bonuses, not %d and %s"
                            .formatted(item, count, bonuses));
        }
    }

    /** Copies that are not {@linkplain Inventories#roll rolled}, so each bonus is at its low end. */
    public static ItemStack of(String item, int count) {
        return new ItemStack(item, count, Map.of(), List.of());
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** With 0 it is {@link #EMPTY}. */
    public ItemStack withCount(int newCount) {
        return newCount == 0 ? EMPTY : new ItemStack(item, newCount, bonuses, augmentations);
    }

    /** A copy whose bonus to a stat is this, whatever its definition says. */
    public ItemStack withBonus(String stat, float amount) {
        Map<String, Float> changed = new TreeMap<>(bonuses);
        changed.put(stat, amount);
        return new ItemStack(item, count, changed, augmentations);
    }

    /** Whether they differ in nothing but their counts, and so may share a slot. */
    public boolean isLike(ItemStack other) {
        return item.equals(other.item) && bonuses.equals(other.bonuses) && augmentations.equals(other.augmentations);
    }

    /** A copy with one more augmentation, whether or not it fits. */
    public ItemStack withAugmentation(String id) {
        return new ItemStack(
                item,
                count,
                bonuses,
                Stream.concat(augmentations.stream(), Stream.of(id)).toList());
    }
}
