/** What a game's file says of its sounds. */
@NullMarked
package dev.colonnade.gameplay.sound.internal.config;

import org.jspecify.annotations.NullMarked;
