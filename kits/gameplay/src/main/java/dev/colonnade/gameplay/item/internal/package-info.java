/** The systems of pick-ups, loot and requests, and the check of a catalog. */
@NullMarked
package dev.colonnade.gameplay.item.internal;

import org.jspecify.annotations.NullMarked;
