/** Finds points in nested grids. */
@NullMarked
package dev.colonnade.spatial.internal.search;

import org.jspecify.annotations.NullMarked;
