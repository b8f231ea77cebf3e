/**
 * Levels at run time: loading, activating, changing and unloading them. Start at {@link dev.colonnade.level.LevelManager}.
 * Each level has a simulation and a scene of its own, and the engine runs the current one's.
 */
@NullMarked
package dev.colonnade.level;

import org.jspecify.annotations.NullMarked;
