/** {@code arena --connect}: a player's client for the {@code server} sample. */
@NullMarked
package dev.colonnade.samples.arena.online;

import org.jspecify.annotations.NullMarked;
