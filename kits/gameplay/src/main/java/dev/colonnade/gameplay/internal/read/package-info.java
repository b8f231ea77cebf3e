/** Reads a game's YAML, with one class for each section. */
@NullMarked
package dev.colonnade.gameplay.internal.read;

import org.jspecify.annotations.NullMarked;
