/** Finds the files that have changed, for hot reload. */
@NullMarked
package dev.colonnade.asset.internal;

import org.jspecify.annotations.NullMarked;
