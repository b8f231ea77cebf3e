/**
 * What a level is made of, as read from its YAML or built in code: {@link dev.colonnade.level.config.LevelConfig}.
 * {@link dev.colonnade.level.Blueprint} spawns its entities, and {@link dev.colonnade.level.config.LevelStage} sets up
 * its cameras and lights.
 */
@NullMarked
package dev.colonnade.level.config;

import org.jspecify.annotations.NullMarked;
