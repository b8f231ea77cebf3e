package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.Component;
import dev.colonnade.gameplay.entity.Looter;
import dev.colonnade.gameplay.item.ItemStack;
import java.util.List;

/**
 * What a {@link Looter} has left in the levels that it has been in. It travels with the bag, so the two always agree: a level that is
 * built anew for a player who kept its items does not offer them again, and one for a new player does.
 *
 * @param arriving whether it has left a level, and no step has run since
 * @param owed its gifts that still lay on the ground then
 */
@Component
public record LeftLoot(List<Trace> heaps, boolean arriving, List<ItemStack> owed) {
    /**
     * What a pick-up or a container held, and where in the world.
     *
     * @param id empty for a pick-up that was dropped
     */
    public record Trace(String level, String id, double x, double y, double z, List<ItemStack> stacks) {}

    public List<Trace> in(String level) {
        return heaps.stream().filter(trace -> trace.level.equals(level)).toList();
    }
}
