/** The neighbours of many points at once. */
@NullMarked
package dev.colonnade.spatial.internal.cells;

import org.jspecify.annotations.NullMarked;
