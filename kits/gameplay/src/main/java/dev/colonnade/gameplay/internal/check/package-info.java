/** Collects the names that a game's data declares and uses, and reports those that do not fit together. */
@NullMarked
package dev.colonnade.gameplay.internal.check;

import org.jspecify.annotations.NullMarked;
