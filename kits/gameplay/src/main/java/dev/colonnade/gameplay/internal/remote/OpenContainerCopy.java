package dev.colonnade.gameplay.internal.remote;

import dev.colonnade.ecs.Component;
import dev.colonnade.gameplay.item.Inventory;
import dev.colonnade.gameplay.item.ItemStack;
import java.util.List;
import java.util.Map;

/** On a player, the {@link Inventory} of the container that it has open, so that only its client is sent that. Only the kit writes it. */
@Component
public record OpenContainerCopy(List<ItemStack> slots, Map<String, Integer> resources, long stamp) {}
