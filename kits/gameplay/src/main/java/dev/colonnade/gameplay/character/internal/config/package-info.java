/** What a game's file says of its characters. */
@NullMarked
package dev.colonnade.gameplay.character.internal.config;

import org.jspecify.annotations.NullMarked;
