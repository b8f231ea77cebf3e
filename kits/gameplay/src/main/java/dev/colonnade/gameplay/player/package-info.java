/** The character that a player controls: its input, its movement and its animation. */
@NullMarked
package dev.colonnade.gameplay.player;

import org.jspecify.annotations.NullMarked;
