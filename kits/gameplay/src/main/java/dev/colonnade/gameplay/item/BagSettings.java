package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.State;
import dev.colonnade.gameplay.entity.Carrier;
import java.util.List;
import java.util.Map;

/**
 * What a level says of a {@link Carrier}.
 *
 * @param bagSize 0 for the game's. It may be written at any time: what lies beyond a smaller bag stays, and can be taken out.
 * @param contents counts by loot, which are rolled at the spawn
 * @param wears the items that it is spawned in
 */
@State
public record BagSettings(int bagSize, Map<String, Integer> contents, List<String> wears) {}
