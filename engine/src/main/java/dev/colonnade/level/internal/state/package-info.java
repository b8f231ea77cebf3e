/** Reads an entity's state from a level file, once the game's classes are known. */
@NullMarked
package dev.colonnade.level.internal.state;

import org.jspecify.annotations.NullMarked;
