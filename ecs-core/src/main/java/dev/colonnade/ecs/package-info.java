/** What a game declares its state and systems with, and what its systems are handed. {@code dev.colonnade.simulation} runs them. */
@NullMarked
package dev.colonnade.ecs;

import org.jspecify.annotations.NullMarked;
