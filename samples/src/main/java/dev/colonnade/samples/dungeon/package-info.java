/** A small game of behaviors with nothing to draw. Its rules need only the core, and no JVM flag. */
@NullMarked
package dev.colonnade.samples.dungeon;

import org.jspecify.annotations.NullMarked;
