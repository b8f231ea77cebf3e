package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.State;
import dev.colonnade.gameplay.entity.Dropper;
import java.util.Map;

/**
 * What a {@link Dropper} leaves.
 *
 * @param drops counts by loot, which are rolled at each death
 */
@State
public record Drops(Map<String, Integer> drops) {}
