package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.Component;
import dev.colonnade.gameplay.entity.Carrier;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that a {@link Carrier} owns. Change it only through the carrier's operations.
 *
 * @param slots up to the last that is not empty. In a pick-up or a container they hold resources too.
 * @param gear one item for each gear slot that is in use
 * @param stamp a hash of the rest, which is 0 if it owns nothing, so that a change is seen without reading the lists
 */
@Component
public record Inventory(
        List<ItemStack> slots, Map<String, ItemStack> gear, Map<String, Integer> resources, long stamp) {
    public static final Inventory EMPTY = new Inventory(List.of(), Map.of(), Map.of(), 0);

    /** {@link ItemStack#EMPTY} for any index that holds nothing. */
    public ItemStack slot(int index) {
        return index >= 0 && index < slots.size() ? slots.get(index) : ItemStack.EMPTY;
    }

    /** {@link ItemStack#EMPTY} if nothing is worn there. */
    public ItemStack worn(String gearSlot) {
        return gear.getOrDefault(gearSlot, ItemStack.EMPTY);
    }

    /** The first slot that holds an item, or -1. */
    public int slotOf(String item) {
        return IntStream.range(0, slots.size())
                .filter(i -> slots.get(i).item().equals(item))
                .findFirst()
                .orElse(-1);
    }

    /** Its slots that are not empty, then its gear, and then its resources. */
    public List<ItemStack> stacks() {
        Stream<ItemStack> counted =
                resources.entrySet().stream().map(each -> ItemStack.of(each.getKey(), each.getValue()));
        return Stream.concat(Stream.concat(slots.stream(), gear.values().stream()), counted)
                .filter(stack -> !stack.isEmpty())
                .toList();
    }

    /** How much it has of each item and resource, worn or not, sorted by name. */
    public Map<String, Long> totals() {
        return stacks().stream()
                .collect(
                        Collectors.groupingBy(ItemStack::item, TreeMap::new, Collectors.summingLong(ItemStack::count)));
    }
}
