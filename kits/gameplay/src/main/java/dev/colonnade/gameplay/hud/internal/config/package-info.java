/** What a game's file says of its widgets. */
@NullMarked
package dev.colonnade.gameplay.hud.internal.config;

import org.jspecify.annotations.NullMarked;
