/** The state that the engine keeps for each spawn group. */
@NullMarked
package dev.colonnade.spawn.internal.timer;

import org.jspecify.annotations.NullMarked;
