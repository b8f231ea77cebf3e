/** What a game's file says of its players. */
@NullMarked
package dev.colonnade.gameplay.player.internal.config;

import org.jspecify.annotations.NullMarked;
