/**
 * Level files: what their YAML says ({@link dev.colonnade.level.config.LevelConfig}), and where that and the scene file put
 * everything ({@link dev.colonnade.level.LevelLayout}). Nothing here needs a simulation or a renderer.
 */
@NullMarked
package dev.colonnade.level;

import org.jspecify.annotations.NullMarked;
