/** The little state that every part of the kit shares: who is a player, and whether one may move. */
@NullMarked
package dev.colonnade.gameplay.actor;

import org.jspecify.annotations.NullMarked;
