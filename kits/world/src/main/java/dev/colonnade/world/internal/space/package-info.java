/** Reads, moves and draws planets and suns. */
@NullMarked
package dev.colonnade.world.internal.space;

import org.jspecify.annotations.NullMarked;
