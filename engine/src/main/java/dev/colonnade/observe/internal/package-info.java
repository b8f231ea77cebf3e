/** Feeds the watches from the game's thread. */
@NullMarked
package dev.colonnade.observe.internal;

import org.jspecify.annotations.NullMarked;
