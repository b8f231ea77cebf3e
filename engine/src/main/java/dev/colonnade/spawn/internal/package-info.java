/** Counts the members of spawn groups, and spawns those that are due. */
@NullMarked
package dev.colonnade.spawn.internal;

import org.jspecify.annotations.NullMarked;
