package dev.colonnade.level;

import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.node.SceneNode;

/**
 * A node that a level's {@code spawns} or {@code entities} has a definition for.
 *
 * @param key the value of the node's {@code spawn} or {@code entity} property
 */
public record LevelMarker(SceneNode node, String key, EntityDefinition definition) {}
