/** The systems that turn input into a player's aim, movement and animation. */
@NullMarked
package dev.colonnade.gameplay.player.internal;

import org.jspecify.annotations.NullMarked;
