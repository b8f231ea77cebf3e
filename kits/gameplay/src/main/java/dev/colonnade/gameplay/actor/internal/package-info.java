/** Measures entities, and holds players still. */
@NullMarked
package dev.colonnade.gameplay.actor.internal;

import org.jspecify.annotations.NullMarked;
