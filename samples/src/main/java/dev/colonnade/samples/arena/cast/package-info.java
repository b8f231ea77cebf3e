/** The arena's enemies and effects, which the server's game has too. */
@NullMarked
package dev.colonnade.samples.arena.cast;

import org.jspecify.annotations.NullMarked;
