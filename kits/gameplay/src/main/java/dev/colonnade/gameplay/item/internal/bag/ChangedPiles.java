package dev.colonnade.gameplay.item.internal.bag;

import dev.colonnade.ecs.Resource;
import java.util.List;

/** The IDs of the level's own pick-ups and containers whose contents have changed, including those that are gone. */
@Resource
public record ChangedPiles(List<String> ids) {}
