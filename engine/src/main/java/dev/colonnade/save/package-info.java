/** Saving and loading an engine's game. What a save holds is a {@link dev.colonnade.simulation.SaveGame}. */
@NullMarked
package dev.colonnade.save;

import org.jspecify.annotations.NullMarked;
