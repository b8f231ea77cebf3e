/** What a player has achieved in all their games, and the profile in which that is kept. */
@NullMarked
package dev.colonnade.gameplay.achievement;

import org.jspecify.annotations.NullMarked;
