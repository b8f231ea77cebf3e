package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.ItemRefusal;
import dev.colonnade.gameplay.item.ItemResult;
import dev.colonnade.gameplay.item.ItemStack;
import dev.colonnade.gameplay.item.internal.config.InventoryConfig;
import dev.colonnade.gameplay.item.internal.config.ItemCatalog;
import dev.colonnade.gameplay.item.internal.config.ResourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A working copy of an {@link Inventory}, which keeps the rules of slots and stacks. After a refusal it is thrown away. */
public final class Bag {
    /** The size of a pick-up or a container, whose stacks have no limit either. */
    public static final int HEAP = Integer.MAX_VALUE;

    public final ItemCatalog catalog;
    public final List<ItemStack> slots;
    final Map<String, ItemStack> gear;
    private final Map<String, Integer> resources;
    private final int size;
    private int lastFilled = -1;

    public Bag(Inventory inventory, int size, ItemCatalog catalog) {
        this.catalog = catalog;
        this.size = size;
        slots = new ArrayList<>(inventory.slots());
        gear = new TreeMap<>(inventory.gear());
        resources = new TreeMap<>(inventory.resources());
    }

    /** A pick-up's inventory. */
    public static Inventory heapOf(List<ItemStack> stacks) {
        Bag heap = new Bag(Inventory.EMPTY, HEAP, ItemCatalog.EMPTY);
        stacks.forEach(heap::put);
        return heap.inventory();
    }

    public Inventory inventory() {
        return InventoryStamps.of(slots, gear, resources);
    }

    public boolean isHeap() {
        return size == HEAP;
    }

    public ItemStack slot(int index) {
        return index >= 0 && index < slots.size() ? slots.get(index) : ItemStack.EMPTY;
    }

    public ItemResult done(long count) {
        return new ItemResult(null, count, lastFilled);
    }

    /** Why so many cannot be taken from a slot, or null if they can. */
    @Nullable
    public ItemRefusal lack(int slot, int count) {
        if (count < 1 || slot < 0 || slot >= Math.max(size, slots.size())) {
            return ItemRefusal.OUT_OF_RANGE;
        }
        return slot(slot).isEmpty()
                ? ItemRefusal.NOT_THERE
                : slot(slot).count() < count ? ItemRefusal.NOT_ENOUGH : null;
    }

    /** Why not all of this fitted. */
    public ItemRefusal noRoomFor(ItemStack stack) {
        return catalog.resources().containsKey(stack.item()) ? ItemRefusal.AT_MAXIMUM : ItemRefusal.BAG_FULL;
    }

    /** Puts in what fits, onto like stacks and then into the first empty slots, and returns the rest. */
    public ItemStack put(ItemStack stack) {
        int left = stack.count();
        ResourceType resource = catalog.resources().get(stack.item());
        if (resource != null && !isHeap()) {
            int held = resources.getOrDefault(stack.item(), 0);
            int moved = Math.clamp(resource.max() - held, 0, left);
            setResource(stack.item(), held + moved);
            return stack.withCount(left - moved);
        }
        for (int i = 0; i < Math.min(size, slots.size()) && left > 0; i++) {
            left -= slot(i).isLike(stack) ? fill(i, stack, left) : 0;
        }
        for (int i = 0; i < size && left > 0; i++) {
            left -= slot(i).isEmpty() ? fill(i, stack, left) : 0;
        }
        return stack.withCount(left);
    }

    /** Puts one item into a slot that has just been emptied, or else anywhere. Returns whether it fitted. */
    boolean putBack(ItemStack one, int slot) {
        return slot(slot).isEmpty() ? fill(slot, one, 1) == 1 : put(one).isEmpty();
    }

    /** Takes so many out of a slot that has them. */
    public ItemStack take(int slot, int count) {
        ItemStack held = slots.get(slot);
        slots.set(slot, held.withCount(held.count() - count));
        return held.withCount(count);
    }

    /** Takes up to so many, from the resources and then from the last slots, and returns how many are still wanted. */
    public int take(String name, int count) {
        int held = resources.getOrDefault(name, 0);
        setResource(name, Math.max(0, held - count));
        int wanted = Math.max(0, count - held);
        for (int i = slots.size() - 1; i >= 0 && wanted > 0; i--) {
            wanted -= slot(i).item().equals(name)
                    ? take(i, Math.min(wanted, slot(i).count())).count()
                    : 0;
        }
        return wanted;
    }

    public List<ItemStack> takeEverything() {
        List<ItemStack> all = inventory().stacks();
        slots.clear();
        gear.clear();
        resources.clear();
        return all;
    }

    /** Swaps two slots or, if their stacks are alike and the second has room, moves what fits onto that. */
    public ItemResult swap(int from, int to) {
        ItemRefusal refusal = to < 0 || to >= Math.min(size, InventoryConfig.MAX_BAG_SIZE) || to == from
                ? ItemRefusal.OUT_OF_RANGE
                : lack(from, 1);
        if (refusal != null) {
            return Bag.refused(refusal);
        }
        ItemStack moving = slot(from);
        int merged = slot(to).isLike(moving) ? fill(to, moving, moving.count()) : 0;
        if (merged > 0) {
            return done(take(from, merged).count());
        }
        set(from, slot(to));
        set(to, moving);
        return done(moving.count());
    }

    /** Moves what fits of so many in a slot to another bag. */
    public ItemResult hand(int slot, int count, Bag other) {
        ItemStack offered = slot(slot).withCount(count);
        int moved = count - other.put(offered).count();
        take(slot, moved);
        return new ItemResult(moved == count ? null : other.noRoomFor(offered), moved, other.lastFilled);
    }

    /** Moves what fits of all that is not worn to another bag. The rest keeps its place. */
    public ItemResult handAll(Bag other) {
        ItemRefusal refusal = null;
        long moved = 0;
        for (int i = 0; i < slots.size(); i++) {
            ItemResult part = slot(i).isEmpty() ? done(0) : hand(i, slot(i).count(), other);
            refusal = refusal == null ? part.refusal() : refusal;
            moved += part.count();
        }
        for (ItemStack resource :
                InventoryStamps.of(List.of(), Map.of(), resources).stacks()) {
            int left = other.put(resource).count();
            setResource(resource.item(), left);
            refusal = refusal == null && left > 0 ? other.noRoomFor(resource) : refusal;
            moved += resource.count() - left;
        }
        return new ItemResult(refusal, moved, other.lastFilled);
    }

    private int fill(int slot, ItemStack kind, int offered) {
        int limit = isHeap() ? Integer.MAX_VALUE : catalog.item(kind.item()).stackSize();
        int moved = Math.clamp(limit - slot(slot).count(), 0, offered);
        if (moved > 0) {
            set(slot, kind.withCount(slot(slot).count() + moved));
        }
        return moved;
    }

    private void set(int slot, ItemStack stack) {
        while (slots.size() <= slot) {
            slots.add(ItemStack.EMPTY);
        }
        slots.set(slot, stack);
        lastFilled = slot;
    }

    private void setResource(String name, int count) {
        if (count == 0) {
            resources.remove(name);
        } else {
            resources.put(name, count);
        }
    }

    public static ItemResult refused(ItemRefusal refusal) {
        return new ItemResult(refusal, 0, -1);
    }
}
