/** Reads the numbers, names and paths that all parts of a level file have. */
@NullMarked
package dev.colonnade.level.internal.read;

import org.jspecify.annotations.NullMarked;
